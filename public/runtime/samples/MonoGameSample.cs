// Expects Marchline.cs, and routes.xml (pixels, centre, y down) copied to the output folder.
using Marchline;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

// Call Update and Draw from your game's own, Draw between batch.Begin() and batch.End().
public class MonoGameSample
{
    readonly March march = new March(MarchLevel.Load(TitleContainer.OpenStream("routes.xml")));

    public void Update(GameTime time) { march.Update(time.ElapsedGameTime.TotalSeconds); }

    public void Draw(SpriteBatch batch, Texture2D sprite)
    {
        foreach (Walker enemy in march.Enemies)
            batch.Draw(sprite, new Vector2(enemy.X - sprite.Width / 2f, enemy.Y - sprite.Height / 2f), Color.White);
    }
}
