import { expect, test } from 'vitest';
import { audienceOf } from './audience.ts';

const HOSTS = {
  machine: 'localhost LOCALHOST. app.localhost 127.0.0.1 127.8.9.1 127.1 0.0.0.0 [::1] [::] [::ffff:127.0.0.1]',
  network:
    '10.0.0.5 192.168.1.20 172.16.0.1 172.31.9.9 169.254.1.1 100.64.0.1 [fd12::1] [fe80::1] studio mac.local a.home.arpa',
  anyone: 'example.com localhost.example.com 127.0.0.1.example.com 10.example.com 172.32.0.1 100.128.0.1 [2001:db8::1]',
};

test.each(Object.entries(HOSTS))('a link works for: %s', (audience, hosts) => {
  for (const host of hosts.split(' ')) expect(audienceOf(`http://${host}:4700/`), host).toBe(audience);
});

test('a link to a file works on this machine alone', () => {
  expect(audienceOf('file:///home/me/marchline/index.html')).toBe('machine');
});
