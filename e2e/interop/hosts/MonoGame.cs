// Stand-ins for as much of MonoGame as its sample uses, and a loop that runs the sample.
using System;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

class Host
{
    public static double Time;

    static void Main()
    {
        DrawableGameComponent sample = new MonoGameSample(new Game(), new Texture2D());
        for (Time = 0.25; Time <= 1; Time += 0.25)
        {
            GameTime frame = new GameTime { ElapsedGameTime = TimeSpan.FromSeconds(0.25) };
            sample.Update(frame);
            sample.Draw(frame);
        }
    }
}

namespace Microsoft.Xna.Framework
{
    public class Game { public GraphicsDevice GraphicsDevice { get; set; } }
    public class GameTime { public TimeSpan ElapsedGameTime { get; set; } }
    public struct Color { public static Color White { get { return new Color(); } } }
    public struct Vector2 { public float X, Y; public Vector2(float x, float y) { X = x; Y = y; } }
    public static class TitleContainer { public static System.IO.Stream OpenStream(string name) { return System.IO.File.OpenRead(name); } }

    public class DrawableGameComponent
    {
        public DrawableGameComponent(Game game) { }
        public virtual void Update(GameTime gameTime) { }
        public virtual void Draw(GameTime gameTime) { }
    }
}

namespace Microsoft.Xna.Framework.Graphics
{
    public class GraphicsDevice { }
    public class Texture2D { public int Width { get { return 16; } } public int Height { get { return 16; } } }

    public class SpriteBatch
    {
        public SpriteBatch(GraphicsDevice device) { }
        public void Begin() { }
        public void End() { }

        public void Draw(Texture2D texture, Vector2 corner, Color color)
        {
            Console.WriteLine("{{\"time\": {0}, \"drawn\": [[{1}, {2}]]}}", Host.Time, corner.X + 8, corner.Y + 8);
        }
    }
}
