/** Who can open a link to an address. */
export type Audience = 'machine' | 'network' | 'anyone';

// `URL` has already put a host in lower case, and an IP address in its usual form.
const THIS_MACHINE = [/(^|\.)localhost(\.localdomain)?$/, /^(127|0)(\.\d+){3}$/, /^\[::(1|ffff:7f\w\w:\w+)?\]$/];
const THIS_NETWORK = [
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[(f[cd]\w\w|fe[89ab]\w):/,
  /\.(local|localdomain|lan|home|corp|internal|test|home\.arpa)$/,
  /^[^.:]+$/,
];

export function audienceOf(address: string): Audience {
  const { protocol, hostname } = new URL(address);
  const isHost = (pattern: RegExp): boolean => pattern.test(hostname.replace(/\.$/, ''));
  if (protocol === 'file:' || THIS_MACHINE.some(isHost)) return 'machine';
  return THIS_NETWORK.some(isHost) ? 'network' : 'anyone';
}
