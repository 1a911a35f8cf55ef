// Expects Marchline.cs, and routes.xml (pixels, centre, y down) copied to the output folder.
using Marchline;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

// In your game's LoadContent: Components.Add(new MonoGameSample(this, anyTexture));
public class MonoGameSample : DrawableGameComponent
{
    readonly March march = new March(MarchLevel.Load(TitleContainer.OpenStream("routes.xml")));
    readonly SpriteBatch batch;
    readonly Texture2D sprite;

    public MonoGameSample(Game game, Texture2D sprite) : base(game)
    {
        batch = new SpriteBatch(game.GraphicsDevice);
        this.sprite = sprite;
    }

    public override void Update(GameTime time) { march.Update(time.ElapsedGameTime.TotalSeconds); }

    public override void Draw(GameTime time)
    {
        batch.Begin();
        foreach (Walker enemy in march.Enemies)
            batch.Draw(sprite, new Vector2(enemy.X - sprite.Width / 2f, enemy.Y - sprite.Height / 2f), Color.White);
        batch.End();
    }
}
