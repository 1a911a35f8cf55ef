/** Made by .scripts/player.js. */
declare module 'virtual:player' {
  const player: import('../../formats/share/page.ts').Player;
  export default player;
}
