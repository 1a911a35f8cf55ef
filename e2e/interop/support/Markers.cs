using System;
using System.Globalization;
using System.Threading;
using Marchline;

// Prints each marker as a game would see it.
class Markers
{
    static void Main(string[] args)
    {
        Thread.CurrentThread.CurrentCulture = CultureInfo.InvariantCulture;
        foreach (Marker marker in MarchLevel.Load(args[0]).Markers)
        {
            object health;
            marker.Properties.TryGetValue("health", out health);
            Console.WriteLine("{0}|{1}|{2}|{3} {4} {5} {6}|{7}", marker.Id, marker.Kind, marker.Name, marker.X, marker.Y, marker.Width, marker.Height, health);
        }
    }
}
