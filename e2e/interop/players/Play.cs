using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Threading;
using Marchline;

// Follows commands.txt, as support/runtimes.ts describes. With RELEASED it uses only what the first Marchline.cs had.
class Play
{
    static MarchLevel level;
    static March march;

    static void Main()
    {
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        if (1.5.ToString() != "1,5") throw new Exception("The German culture is not in force.");
        foreach (string line in System.IO.File.ReadAllLines("commands.txt"))
        {
            string[] words = line.Split(' ');
            Func<int, double> number = i => double.Parse(words[i], CultureInfo.InvariantCulture);
            if (words[0] == "open") Open(words);
            if (words[0] == "update") march.Update(number(1));
            if (words[0] == "kill") foreach (Walker e in march.Enemies.Where(e => e.Index == number(1))) e.Kill();
            if (words[0] == "speed") foreach (Walker e in march.Enemies.Where(e => e.Index == number(1))) e.Speed = e.NormalSpeed * number(2);
#if !RELEASED
            if (words[0] == "markers") foreach (MarchMarker m in level.Markers) Say("marker", m.Id, m.Kind, m.Name, m.X, m.Y, m.Width, m.Height, m.Properties);
#endif
            if (words[0] != "show") continue;
            foreach (Walker e in march.Enemies) Say("enemy", e.Group, e.Index, e.X, e.Y, e.Heading);
            Say("march", march.Time, march.Wave, march.Finished);
        }
    }

    static void Open(string[] words)
    {
        try
        {
            level = MarchLevel.Load(words[1]);
            march = new March(level);
#if !RELEASED
            if (words.Length > 2) march = new March(level, int.Parse(words[2]));
#endif
            march.Spawned += e => Say("spawned", e.Group, e.Index, e.Kind, e.Health, e.NormalSpeed, e.Bounty, e.LivesCost, e.Properties);
            march.Escaped += e => Say("escaped", e.Group, e.Index);
        }
        catch (FormatException error) { Say("refused", error.Message); }
        catch (ArgumentOutOfRangeException error) { Say("refused", error.Message); }
    }

    static void Say(params object[] values)
    {
        Console.WriteLine("[" + string.Join(",", values.Select(Json)) + "]");
    }

    static string Json(object value)
    {
        var properties = value as IDictionary<string, object>;
        if (properties != null) return "{" + string.Join(",", properties.Select(pair => Json(pair.Key) + ":" + Json(pair.Value))) + "}";
        if (value is string) return "\"" + string.Concat(((string)value).Select(letter => "\\u" + ((int)letter).ToString("x4"))) + "\"";
        if (value is bool) return (bool)value ? "true" : "false";
        return Convert.ToDouble(value).ToString("R", CultureInfo.InvariantCulture);
    }
}
