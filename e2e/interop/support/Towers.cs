using System;
using System.Globalization;
using System.Threading;
using Marchline;

// Slows, stuns and kills enemies, and prints what a game would see.
class Towers
{
    static void Main(string[] args)
    {
        Thread.CurrentThread.CurrentCulture = CultureInfo.InvariantCulture;
        MarchLevel level = MarchLevel.Load(args[0]);
        Console.WriteLine("tiles {0} {1} {2}", level.TileAt(0, 0), level.TileAt(1, 0), level.TileAt(-1, 0));
        March march = new March(level);
        march.Spawned += enemy => Console.WriteLine("spawned {0} {1} {2}", enemy.Kind, enemy.Health, enemy.Properties["armour"]);
        march.Escaped += enemy => Console.WriteLine("escaped");
        march.Update(1);
        foreach (double speed in new[] { 0.5, 0, 2 })
        {
            march.Enemies[0].Speed = speed;
            march.Update(1);
            Console.WriteLine("x {0}", march.Enemies[0].X);
        }
        foreach (Walker enemy in march.Enemies) enemy.Kill();
        march.Update(1.5);
        Console.WriteLine("wave {0} x {1} finished {2}", march.Wave, march.Enemies[0].X, march.Finished);
        march.Update(100);
        Console.WriteLine("finished {0}", march.Finished);
    }
}
