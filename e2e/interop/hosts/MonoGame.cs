// Stand-ins for as much of MonoGame as its sample uses, and a loop that runs the sample.
using System;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;

class Host
{
    public static double Time;

    static void Main()
    {
        MonoGameSample sample = new MonoGameSample();
        for (Time = 0.25; Time <= 1; Time += 0.25)
        {
            sample.Update(new GameTime { ElapsedGameTime = TimeSpan.FromSeconds(0.25) });
            sample.Draw(new SpriteBatch(), new Texture2D());
        }
    }
}

namespace Microsoft.Xna.Framework
{
    public class GameTime { public TimeSpan ElapsedGameTime { get; set; } }
    public struct Color { public static Color White { get { return new Color(); } } }
    public struct Vector2 { public float X, Y; public Vector2(float x, float y) { X = x; Y = y; } }
    public static class TitleContainer { public static System.IO.Stream OpenStream(string name) { return System.IO.File.OpenRead(name); } }
}

namespace Microsoft.Xna.Framework.Graphics
{
    public class Texture2D { public int Width { get { return 16; } } public int Height { get { return 16; } } }

    public class SpriteBatch
    {
        public void Draw(Texture2D texture, Vector2 corner, Color color)
        {
            Console.WriteLine("{{\"time\": {0}, \"drawn\": [[{1}, {2}]]}}", Host.Time, corner.X + 8, corner.Y + 8);
        }
    }
}
