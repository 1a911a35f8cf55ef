using System;
using System.Collections.Generic;
using System.Globalization;
using System.Threading;
using Marchline;

// Trace FILE STEPS T,T,...: as `marchline trace`, taking STEPS updates from each time to the next.
class Trace
{
    static int Main(string[] args)
    {
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        if (1.5.ToString() != "1,5") throw new Exception("The German culture is not in force.");
        March march;
        try
        {
            march = new March(MarchLevel.Load(args[0]));
        }
        catch (FormatException error)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }

        int steps = int.Parse(args[1]);
        List<string> frames = new List<string>();
        foreach (string time in args[2].Split(','))
        {
            double dt = (double.Parse(time, CultureInfo.InvariantCulture) - march.Time) / steps;
            for (int i = 0; i < steps; i++) march.Update(dt);
            List<string> enemies = new List<string>();
            foreach (Walker enemy in march.Enemies)
            {
                enemies.Add(string.Format(CultureInfo.InvariantCulture,
                    "{{\"group\":\"{0}\",\"index\":{1},\"x\":{2:R},\"y\":{3:R},\"heading\":{4:R} }}",
                    enemy.Group, enemy.Index, enemy.X, enemy.Y, enemy.Heading));
            }
            frames.Add("{\"enemies\":[" + string.Join(",", enemies) + "]}");
        }
        Console.WriteLine("[" + string.Join(",", frames) + "]");
        return 0;
    }
}
