/** The built page carries this policy itself, so that it holds on any host. The command's server sends it too. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Dialogs and menus write style sheets that hold measured sizes, so no hash can name them.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
