// Marchline.cs plays a level exported from Marchline as XML. Copy it into your game. MIT licence.
// Export Routes if the level has forks, curves or spread; otherwise Level will do too.
//
//   using Marchline;
//   March march = new March(MarchLevel.Load("level.xml"));
//   march.Update(secondsSinceLastFrame);
//   foreach (Walker enemy in march.Enemies) Draw(enemy.X, enemy.Y, enemy.Heading);
//
// Positions, speeds and headings are in the units and axes that were chosen for the export.
// It is C# 4 and needs only System and System.Xml.

#pragma warning disable 1591, 1691, 8600, 8602, 8603, 8604, 8618, 8625 // For projects that check docs or nulls.

namespace Marchline
{
    // In here, these names win over a game's own File, Math or Wave.
    using System;
    using System.Collections.Generic;
    using System.Collections.ObjectModel;
    using System.IO;
    using Marchline.Internal;

    /// <summary>A level's waves being played.</summary>
    public sealed class March
    {
        /// <summary>An enemy has appeared.</summary>
        public event Action<Walker> Spawned;
        /// <summary>An enemy has left by an exit.</summary>
        public event Action<Walker> Escaped;

        // Any more that are due come with the next updates, so that none can exhaust memory.
        const int MostSpawnsAnUpdate = 100000;

        readonly MarchLevel level;
        readonly List<Walker> enemies = new List<Walker>();
        readonly List<WaveRun> waves = new List<WaveRun>();
        Clock clock;

        public March(MarchLevel level)
        {
            this.level = level;
            foreach (Wave wave in level.Waves) waves.Add(new WaveRun(wave));
        }

        /// <summary>Starts at a wave's index: that wave starts at once, and those before it send nothing.</summary>
        public March(MarchLevel level, int wave) : this(level)
        {
            if (wave < 0 || wave >= waves.Count) throw new ArgumentOutOfRangeException("wave", "The level has no wave at index " + wave + ". The first wave is 0.");
            for (int i = 0; i < wave; i++) waves[i] = new WaveRun(new Wave());
            waves[wave].Delay = 0;
        }

        /// <summary>The enemies on the map. Only Update changes the list, so you may Kill while you go through it.</summary>
        public ReadOnlyCollection<Walker> Enemies { get { return enemies.AsReadOnly(); } }
        /// <summary>Seconds from the level's start.</summary>
        public double Time { get { return clock.Time; } }
        /// <summary>The index of the latest wave to have started, or -1.</summary>
        public int Wave { get { return waves.FindLastIndex(wave => wave.Start <= Time + Pace.Guard); } }
        /// <summary>Every enemy of every wave has escaped or been killed.</summary>
        public bool Finished { get { return waves.TrueForAll(wave => wave.Left == 0); } }

        /// <summary>Moves everything on by this many seconds.</summary>
        public void Update(double seconds)
        {
            seconds = Pace.Amount(seconds);
            clock.Add(seconds);
            foreach (Walker enemy in enemies) enemy.Advance(seconds);
            int firstNew = enemies.Count;
            SpawnDue();

            List<Walker> spawned = enemies.GetRange(firstNew, enemies.Count - firstNew);
            List<Walker> escaped = enemies.FindAll(enemy => enemy.HasEscaped);
            enemies.RemoveAll(enemy => !enemy.Alive);
            if (Spawned != null) spawned.ForEach(Spawned);
            if (Escaped != null) escaped.ForEach(Escaped);
        }

        void SpawnDue()
        {
            int room = MostSpawnsAnUpdate;
            WaveRun previous = null;
            foreach (WaveRun run in waves)
            {
                run.Start = run.Delay + (previous == null ? 0 : previous.When(run.Wave.After));
                for (int g = 0; g < run.Sent.Length; g++)
                {
                    Group group = run.Wave.Groups[g];
                    for (; run.Sent[g] < group.Count && room > 0; run.Sent[g]++, room--)
                    {
                        double due = run.Start + group.Delay + run.Sent[g] * group.Interval;
                        if (due > Time + Pace.Guard) break;
                        Walker enemy = new Walker(level, run, group, run.Sent[g], due);
                        enemy.Advance(Pace.Amount(Time - due));
                        enemies.Add(enemy);
                    }
                }
                previous = run;
            }
        }
    }

    /// <summary>One enemy on its way.</summary>
    public sealed class Walker
    {
        public float X { get; private set; }
        public float Y { get; private set; }
        /// <summary>Radians: 0 is along +x, and a quarter turn is along +y.</summary>
        public float Heading { get; private set; }
        /// <summary>Units a second. Change it at any time to slow, stun or hurry the enemy.</summary>
        public double Speed { get; set; }
        /// <summary>The speed it spawned with.</summary>
        public double NormalSpeed { get { return group.Speed; } }
        /// <summary>Yours to lower. Call Kill when it runs out.</summary>
        public double Health { get; set; }
        /// <summary>False once it has escaped or been killed.</summary>
        public bool Alive { get; private set; }
        /// <summary>The id of its kind of enemy.</summary>
        public string Kind { get { return group.Enemy; } }
        public double Bounty { get { return group.Bounty; } }
        public double LivesCost { get { return group.LivesCost; } }
        /// <summary>Its kind's properties overlaid with its group's: strings, doubles and bools.</summary>
        public IDictionary<string, object> Properties { get { return group.Properties; } }
        /// <summary>The id of its group.</summary>
        public string Group { get { return group.Id; } }
        /// <summary>Its number in its group, from 0.</summary>
        public long Index { get; private set; }
        /// <summary>Anything of your own, such as its sprite.</summary>
        public object Tag { get; set; }

        internal bool HasEscaped;

        // Steps of this size round a circle never bunch up, so neither do lanes.
        static readonly double GoldenStep = (Math.Sqrt(5) - 1) / 2;

        readonly Pace pace;
        readonly WaveRun wave;
        readonly Group group;
        readonly Route route;
        readonly double lane;
        readonly double swing;
        Clock clock;
        long leg;
        double distance;
        // On the pace's clock: what is left of a wait, and what was given but not spent, such as part of a tick.
        double held;
        double unspent;

        internal Walker(MarchLevel level, WaveRun wave, Group group, long index, double spawnTime)
        {
            this.wave = wave;
            this.group = group;
            pace = level.Pace;
            route = group.Routes[(int)(index % group.Routes.Count)];
            double turns = group.FirstLane + index * GoldenStep;
            lane = (turns - Math.Floor(turns) - 0.5) * group.Spread * (level.YUp ? -1 : 1);
            swing = Math.Max(group.Spread, 0.01 * level.CellSize);
            clock.Add(spawnTime);
            held = pace.Hold(route, 0);
            Index = index;
            Speed = group.Speed;
            Health = group.Health;
            Alive = true;
        }

        /// <summary>Takes it off the map. A wave is cleared when all its enemies have escaped or been killed.</summary>
        public void Kill()
        {
            if (!Alive) return;
            Alive = false;
            wave.Remove(clock.Time);
        }

        internal void Advance(double seconds)
        {
            if (!Alive) return;
            clock.Add(seconds);
            double given = unspent + seconds * pace.Rate;
            double due = pace.Snap ? Math.Floor(given + Pace.Guard * pace.Rate) : given;
            unspent = given - due + Walk(due, Pace.Amount(Speed));

            Vector position = route.PositionAt(leg, distance, lane, swing);
            X = (float)position.X;
            Y = (float)position.Y;
            Heading = (float)route.HeadingAt(leg, distance);
            if (!HasEscaped) return;
            clock.Add(-unspent / pace.Rate);
            Kill();
        }

        // Spends time on waits and legs, and returns what is left over.
        double Walk(double left, double speed)
        {
            double lap = double.PositiveInfinity;
            while (true)
            {
                if (left + Pace.Guard < held)
                {
                    held -= Math.Max(0, left);
                    return Math.Min(0, left);
                }
                left -= held;
                lap += held;
                held = 0;

                Leg current = route.LegAt(leg);
                if (current == null)
                {
                    HasEscaped = true;
                    return left;
                }
                double travel = pace.Travel(current, speed, distance);
                if (left + Pace.Guard < travel)
                {
                    distance += Math.Max(0, left) * pace.Step(current, speed);
                    return Math.Min(0, left);
                }
                left -= travel;
                lap += travel;
                distance = 0;
                held = pace.Hold(route, ++leg);

                if (!route.StartsLap(leg)) continue;
                if (lap < Pace.Guard) return 0;
                left %= lap;
                lap = 0;
            }
        }
    }

    /// <summary>A loaded file. It never changes, so any number of marches may play it.</summary>
    public sealed class MarchLevel
    {
        public string Name { get; private set; }
        /// <summary>Cells.</summary>
        public int Width { get; private set; }
        public int Height { get; private set; }
        /// <summary>Pixels.</summary>
        public double TileSize { get; private set; }
        public double Lives { get; private set; }
        public double Gold { get; private set; }
        public int WaveCount { get { return Waves.Count; } }
        /// <summary>Strings, doubles and bools.</summary>
        public IDictionary<string, object> Properties { get; private set; }
        /// <summary>Slots for towers, and the game's own points and rectangles.</summary>
        public ReadOnlyCollection<MarchMarker> Markers { get; private set; }

        internal readonly List<Wave> Waves = new List<Wave>();
        internal readonly Pace Pace;
        internal readonly bool YUp;
        internal readonly double CellSize;
        readonly List<int[]> rows = new List<int[]>();

        /// <summary>Reads a file. Throws a FormatException that says what is wrong with it.</summary>
        public static MarchLevel Load(string fileName)
        {
            using (Stream stream = File.OpenRead(fileName)) return Load(stream);
        }

        public static MarchLevel Load(Stream stream)
        {
            return Parse(new StreamReader(stream).ReadToEnd());
        }

        /// <summary>Reads a file's text, as Unity's TextAsset and Godot's FileAccess give it.</summary>
        public static MarchLevel Parse(string xml)
        {
            return new MarchLevel(Element.Parse(xml));
        }

        /// <summary>The index of a cell's tile type, or -1 where there is none.</summary>
        public int TileAt(int column, int row)
        {
            bool onMap = column >= 0 && column < Width && row >= 0 && row < Height;
            return onMap && row < rows.Count && column < rows[row].Length ? rows[row][column] : -1;
        }

        MarchLevel(Element root)
        {
            bool plain = root.Text("format") == "marchline";
            if (!plain && root.Text("format") != "marchline-routes") throw Element.ExportRoutes("This is not a Marchline file.");
            double version = root.Number("version");
            if (version != 1 && !(plain && version == 2)) throw new FormatException("This file is from a newer Marchline. Get its Marchline.cs too.");
            Element grid = root.Child("grid");
            Name = root.Text("name");
            Width = (int)grid.Number("width");
            Height = (int)grid.Number("height");
            TileSize = grid.Number("tileSize", 32);
            Lives = root.Number("lives", 20);
            Gold = root.Number("gold", 0);
            Properties = root.AddProperties(new Dictionary<string, object>());
            Markers = root.Children("marker").ConvertAll(marker => new MarchMarker(marker)).AsReadOnly();
            Pace = new Pace(root.Text("movement") == "snap", root.Number("tickRate", 60));
            YUp = root.Text("yAxis") == "up";
            CellSize = root.Text("units") == "pixels" ? TileSize : 1;
            foreach (Element tiles in root.Children("tiles")) ReadTiles(tiles, plain);

            Func<Element, Group, bool> assignRoutes = plain ? new PlainPaths(root).AssignRoutes : ListedRoutes(root);
            List<Element> kinds = root.Children("enemy");
            foreach (Element element in root.Children("wave"))
            {
                Wave wave = new Wave { After = element.Text("after"), Delay = element.Number("delay", 0) };
                foreach (Element data in element.Children("group"))
                {
                    string enemy = data.Text("enemy");
                    Element kind = kinds.Find(other => other.Text("id") == enemy);
                    if (kind == null) continue;
                    Group group = new Group(data, kind, Pace);
                    if (group.Count > 0 && assignRoutes(data, group)) wave.Groups.Add(group);
                }
                Waves.Add(wave);
            }
        }

        void ReadTiles(Element tiles, bool plain)
        {
            List<string> symbols = tiles.Children("type").ConvertAll(type => type.Text("symbol"));
            foreach (Element row in tiles.Children("row"))
            {
                rows.Add(plain ? PlainPaths.TileRow(row.Content, symbols) : Element.Integers(row.Content));
            }
        }

        static Func<Element, Group, bool> ListedRoutes(Element root)
        {
            List<Route> routes = root.Children("route").ConvertAll(
                route => new Route(route.Children("point"), (int)route.Number("loopTo", -1)));
            return (data, group) =>
            {
                foreach (int index in Element.Integers(data.Text("routes")))
                {
                    if (index < 0 || index >= routes.Count) throw new FormatException("The group \"" + group.Id + "\" takes a route that the file does not have.");
                    group.Routes.Add(routes[index]);
                }
                if (group.Routes.Count == 0) throw new FormatException("The group \"" + group.Id + "\" has no routes.");
                return true;
            };
        }
    }

    /// <summary>A point or a rectangle of the map, in the same units and axes as the enemies.</summary>
    public sealed class MarchMarker
    {
        public string Id { get; private set; }
        /// <summary>"slot" is a place for a tower. Any other kind is yours.</summary>
        public string Kind { get; private set; }
        public string Name { get; private set; }
        /// <summary>Its middle.</summary>
        public float X { get; private set; }
        public float Y { get; private set; }
        /// <summary>Both are 0 for a point.</summary>
        public float Width { get; private set; }
        public float Height { get; private set; }
        /// <summary>Strings, doubles and bools.</summary>
        public IDictionary<string, object> Properties { get; private set; }

        internal MarchMarker(Element data)
        {
            Id = data.Text("id");
            Kind = data.Text("kind");
            Name = data.Text("name");
            X = (float)data.Number("x");
            Y = (float)data.Number("y");
            Width = (float)data.Number("width", 0);
            Height = (float)data.Number("height", 0);
            Properties = data.AddProperties(new Dictionary<string, object>());
        }
    }
}

// The helpers are apart, so that `using Marchline;` brings a game only the four types above.
namespace Marchline.Internal
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;
    using System.IO;
    using System.Xml;

    // Finds the routes in a level file, as long as they are straight legs with no choice to make.
    sealed class PlainPaths
    {
        readonly Dictionary<string, Element> starts = new Dictionary<string, Element>();
        readonly Dictionary<Element, List<Element>> waysOut = new Dictionary<Element, List<Element>>();
        readonly Dictionary<Element, Element> pathOf = new Dictionary<Element, Element>();

        public PlainPaths(Element root)
        {
            Dictionary<string, Element> byId = new Dictionary<string, Element>();
            foreach (Element path in root.Children("path"))
            {
                Element previous = null;
                foreach (Element waypoint in path.Children("waypoint"))
                {
                    if (previous == null) starts[path.Text("id")] = waypoint;
                    else waysOut[previous].Add(waypoint);
                    waysOut[waypoint] = new List<Element>();
                    pathOf[waypoint] = path;
                    byId[waypoint.Text("id")] = previous = waypoint;
                }
            }
            foreach (KeyValuePair<Element, List<Element>> ways in waysOut)
            {
                foreach (Element link in ways.Key.Children("link"))
                {
                    if (byId.ContainsKey(link.Text("to"))) ways.Value.Add(byId[link.Text("to")]);
                }
            }
        }

        public bool AssignRoutes(Element data, Group group)
        {
            Element waypoint;
            if (!starts.TryGetValue(data.Text("path"), out waypoint)) return false;
            if (group.Spread > 0) throw Element.ExportRoutes("This level has a group with a spread.");
            List<Element> points = new List<Element>();
            HashSet<Element> seen = new HashSet<Element>();
            for (; ; waypoint = waysOut[waypoint][0])
            {
                if (pathOf[waypoint].Flag("smooth")) throw Element.ExportRoutes("This level has a smooth path.");
                bool hasHandle = waypoint.Children("in").Count + waypoint.Children("out").Count > 0;
                if (hasHandle || pathOf[waypoint].Number("cornerRadius", 0) > 0) throw Element.ExportRoutes("This level has a curve.");
                if (waysOut[waypoint].Count > 1) throw Element.ExportRoutes("This level has a fork.");
                points.Add(waypoint);
                if (waysOut[waypoint].Count == 0 || !seen.Add(waypoint)) break;
            }
            group.Routes.Add(new Route(points, waysOut[waypoint].Count == 0 ? -1 : points.IndexOf(waypoint)));
            return true;
        }

        public static int[] TileRow(string row, List<string> symbols)
        {
            List<int> cells = new List<int>();
            for (int i = 0, size; i < row.Length; i += size)
            {
                size = char.IsSurrogatePair(row, i) ? 2 : 1;
                cells.Add(symbols.IndexOf(row.Substring(i, size)));
            }
            return cells.ToArray();
        }
    }

    sealed class Wave
    {
        public string After;
        public double Delay;
        public readonly List<Group> Groups = new List<Group>();
    }

    sealed class Group
    {
        public readonly string Id, Enemy;
        public readonly double Count, Interval, Delay, Speed, Health, Bounty, LivesCost, Spread, FirstLane;
        public readonly IDictionary<string, object> Properties;
        public readonly List<Route> Routes = new List<Route>();

        // A routes file has speed and health worked out, and a level file has factors.
        public Group(Element data, Element kind, Pace pace)
        {
            Id = data.Text("id");
            Enemy = data.Text("enemy");
            Count = data.Flag("endless") ? double.PositiveInfinity : data.Number("count", 1);
            Interval = data.Number("interval", 1);
            if (data.Flag("endless")) Interval = Math.Max(Interval > 0 ? Interval : 1 / pace.TickRate, 1e-6);
            Delay = data.Number("delay", 0);
            Speed = data.Number("speed", kind.Number("speed") * data.Number("speedFactor", 1));
            Health = data.Number("health", kind.Number("health", 100) * data.Number("healthFactor", 1));
            Bounty = kind.Number("bounty", 0);
            LivesCost = kind.Number("livesCost", 1);
            Spread = data.Number("spread", 0);
            FirstLane = data.Number("firstLane", 0);
            Properties = data.AddProperties(kind.AddProperties(new Dictionary<string, object>()));
        }
    }

    // One wave in one march.
    sealed class WaveRun
    {
        public readonly Wave Wave;
        public readonly long[] Sent;
        public double Start = double.PositiveInfinity;
        public double Delay, Left;
        readonly double spawning;
        double lastRemoved;

        public WaveRun(Wave wave)
        {
            Wave = wave;
            Delay = wave.Delay;
            Sent = new long[wave.Groups.Count];
            foreach (Group group in wave.Groups)
            {
                Left += group.Count;
                spawning = Math.Max(spawning, group.Delay + (group.Count - 1) * group.Interval);
            }
        }

        public void Remove(double time)
        {
            Left--;
            lastRemoved = Math.Max(lastRemoved, time);
        }

        // When the wave started, spawned its last enemy or was cleared. Infinity until that is known.
        public double When(string moment)
        {
            if (moment == "started") return Start;
            if (moment == "spawned") return Start + spawning;
            return Left > 0 ? double.PositiveInfinity : Math.Max(Start, lastRemoved);
        }
    }

    // The rules of time. An enemy's clock counts seconds when exact, and ticks when snap.
    sealed class Pace
    {
        // A moment this close before a spawn, tick, waypoint or exit counts as on it.
        public const double Guard = 1e-9;
        public readonly bool Snap;
        public readonly double TickRate, Rate;

        public Pace(bool snap, double tickRate)
        {
            Snap = snap;
            TickRate = tickRate > 0 ? tickRate : 60;
            Rate = snap ? TickRate : 1;
        }

        // A finite number of zero or more, whatever was given.
        public static double Amount(double value)
        {
            return value > 0 ? Math.Min(value, 1e9) : 0;
        }

        public double Step(Leg leg, double speed)
        {
            return leg.Teleport ? 0 : speed * leg.SpeedFactor / Rate;
        }

        // How long an enemy is held before leg n, or on the exit.
        public double Hold(Route route, long n)
        {
            Leg leg = route.LegAt(n);
            double wait = leg == null ? route.ExitWait : leg.Wait;
            return Snap ? Math.Ceiling(wait * Rate - Guard) + (leg == null ? 1 : 0) : wait;
        }

        // How long the rest of a leg takes.
        public double Travel(Leg leg, double speed, double distance)
        {
            if (leg.Teleport) return 0;
            double step = Step(leg, speed);
            if (step == 0 && leg.Length > 0) return double.PositiveInfinity;
            double time = leg.Length > distance ? (leg.Length - distance) / step : 0;
            return Snap ? Math.Floor(time + Guard * (1 + time / 1000)) + 1 : time;
        }
    }

    sealed class Route
    {
        public readonly double ExitWait;
        readonly List<Leg> legs = new List<Leg>();
        readonly int loopLeg = -1;
        readonly Vector end;

        public Route(List<Element> points, int loopTo)
        {
            if (points.Count == 0) throw new FormatException("A route has no points.");
            for (int i = 0; i < points.Count; i++)
            {
                end = new Vector(points[i].Number("x"), points[i].Number("y"));
                if (i > 0) legs[legs.Count - 1].Add(end);
                if (i == points.Count - 1 || (i > 0 && points[i].Flag("curve"))) continue;
                if (i == loopTo) loopLeg = legs.Count;
                legs.Add(new Leg(end, points[i]));
            }
            ExitWait = points[points.Count - 1].Number("wait", 0);
        }

        // Leg n of the walk, counting on through laps. Null before the spawn and past the exit.
        public Leg LegAt(long n)
        {
            if (n < 0 || (n >= legs.Count && loopLeg < 0)) return null;
            return legs[(int)(n < legs.Count ? n : loopLeg + (n - loopLeg) % (legs.Count - loopLeg))];
        }

        public bool StartsLap(long n)
        {
            return loopLeg >= 0 && LegAt(n) == legs[loopLeg];
        }

        public double HeadingAt(long n, double distance)
        {
            Leg leg = LegAt(n);
            if (leg != null && leg.Walked) return leg.Directions[leg.SegmentAt(distance)].Angle;
            Leg after = NearestWalked(n, 1), before = NearestWalked(n - 1, -1);
            if (after != null) return after.Directions[0].Angle;
            if (before != null) return before.LastDirection.Angle;
            return leg == null ? 0 : leg.Directions[0].Angle;
        }

        // Lanes lie square to a leg, and turn to the corner's bisector within `swing` of a waypoint.
        public Vector PositionAt(long n, double distance, double lane, double swing)
        {
            Leg leg = LegAt(n);
            if (leg == null || !leg.Walked) return (leg == null ? end : leg.Points[0]) + Corner(n) * lane;
            int segment = leg.SegmentAt(distance);
            double from = leg.Marks[segment], to = leg.Marks[segment + 1];
            Vector middle = leg.Points[segment] + leg.Directions[segment] * (distance - from);
            if (lane == 0) return middle;
            swing = Math.Min(swing, leg.Length / 2);
            if (leg.Directions.Count == 1) return middle + Side(n, 0, distance, swing) * lane;
            double part = to > from ? (distance - from) / (to - from) : 0;
            return middle + (Side(n, segment, from, swing) * (1 - part) + Side(n, segment + 1, to, swing) * part) * lane;
        }

        Vector Side(long n, int point, double distance, double swing)
        {
            Leg leg = LegAt(n);
            Vector along = leg.Directions[Math.Max(0, point - 1)] + leg.Directions[Math.Min(leg.Directions.Count - 1, point)];
            double left = leg.Length - distance;
            double square = Math.Min(Math.Min(distance, left), swing) / swing;
            return Corner(distance < left ? n : n + 1) * (1 - square) + along.Sideways * (square / 2);
        }

        Vector Corner(long n)
        {
            Leg before = NearestWalked(n - 1, -1), after = NearestWalked(n, 1);
            Vector along = (before == null ? new Vector() : before.LastDirection) + (after == null ? new Vector() : after.Directions[0]);
            return along.Sideways * (1 / Math.Max(1, along.Length));
        }

        // The first leg with any length, looking on (1) or back (-1) from leg n, unless a teleport comes first.
        Leg NearestWalked(long n, int direction)
        {
            // Every later lap counts as the second, so that a loop with no length is left by the leg that led into it.
            if (loopLeg >= 0 && n > legs.Count) n = legs.Count + (n - legs.Count) % (legs.Count - loopLeg);
            for (int i = 0; i < 2 * legs.Count; i++)
            {
                Leg leg = LegAt(n + i * direction);
                if (leg == null || leg.Teleport) break;
                if (leg.Length > 0) return leg;
            }
            return null;
        }
    }

    // From one waypoint to the next, through any curve samples.
    sealed class Leg
    {
        public readonly double Wait, SpeedFactor;
        public readonly bool Teleport;
        public readonly List<Vector> Points = new List<Vector>();
        public readonly List<Vector> Directions = new List<Vector>();
        // The distance along the leg of each point.
        public readonly List<double> Marks = new List<double> { 0 };

        public Leg(Vector start, Element waypoint)
        {
            Points.Add(start);
            Wait = waypoint.Number("wait", 0);
            SpeedFactor = waypoint.Number("speedFactor", 1);
            Teleport = waypoint.Flag("teleport");
        }

        public double Length { get { return Marks[Marks.Count - 1]; } }
        public bool Walked { get { return !Teleport && Length > 0; } }
        public Vector LastDirection { get { return Directions[Directions.Count - 1]; } }

        public void Add(Vector point)
        {
            Vector step = point + Points[Points.Count - 1] * -1;
            Directions.Add(step.Length > 0 ? step * (1 / step.Length) : new Vector());
            Marks.Add(Length + step.Length);
            Points.Add(point);
        }

        public int SegmentAt(double distance)
        {
            int segment = Directions.Count - 1;
            while (segment > 0 && Marks[segment] > distance + Pace.Guard) segment--;
            return segment;
        }
    }

    struct Vector
    {
        public readonly double X, Y;

        public Vector(double x, double y) { X = x; Y = y; }
        public double Length { get { return Math.Sqrt(X * X + Y * Y); } }
        public double Angle { get { return Math.Atan2(Y, X); } }
        public Vector Sideways { get { return new Vector(-Y, X); } }
        public static Vector operator +(Vector a, Vector b) { return new Vector(a.X + b.X, a.Y + b.Y); }
        public static Vector operator *(Vector a, double factor) { return new Vector(a.X * factor, a.Y * factor); }
    }

    // A sum of steps that does not drift: it carries what each addition rounds away.
    struct Clock
    {
        public double Time;
        double excess;

        public void Add(double seconds)
        {
            double step = seconds - excess, sum = Time + step;
            excess = sum - Time - step;
            Time = sum;
        }
    }

    // An XML element, read the same way in every locale.
    sealed class Element
    {
        readonly XmlElement xml;

        Element(XmlElement xml) { this.xml = xml; }

        public string Content { get { return xml.InnerText; } }

        public static Element Parse(string text)
        {
            XmlDocument document = new XmlDocument();
            try
            {
                using (XmlReader reader = XmlReader.Create(new StringReader(text.TrimStart('\uFEFF')))) document.Load(reader);
            }
            catch (XmlException error)
            {
                throw ExportRoutes("This file cannot be read as XML: " + error.Message);
            }
            return new Element(document.DocumentElement);
        }

        public static FormatException ExportRoutes(string reason)
        {
            return new FormatException(reason + " In Marchline, export Routes as XML, and load that file.");
        }

        public static int[] Integers(string text)
        {
            string[] words = text.Split(new[] { ' ', '\t', '\r', '\n' }, StringSplitOptions.RemoveEmptyEntries);
            return Array.ConvertAll(words, word => (int)ToNumber(word, "A list"));
        }

        public List<Element> Children(string name)
        {
            List<Element> children = new List<Element>();
            foreach (XmlNode node in xml.ChildNodes)
            {
                if (node is XmlElement && node.LocalName == name) children.Add(new Element((XmlElement)node));
            }
            return children;
        }

        public Element Child(string name)
        {
            List<Element> children = Children(name);
            if (children.Count == 0) throw new FormatException("<" + xml.Name + "> has no <" + name + ">.");
            return children[0];
        }

        public string Text(string name) { return xml.GetAttribute(name); }
        public bool Flag(string name) { return Text(name) == "true" || Text(name) == "1"; }
        public double Number(string name) { return ToNumber(Text(name), "\"" + name + "\" of <" + xml.Name + ">"); }
        public double Number(string name, double fallback) { return xml.HasAttribute(name) ? Number(name) : fallback; }

        public IDictionary<string, object> AddProperties(IDictionary<string, object> properties)
        {
            foreach (Element property in Children("property"))
            {
                object value = property.Text("value");
                if (property.Text("type") == "number") value = property.Number("value");
                if (property.Text("type") == "boolean") value = property.Flag("value");
                properties[property.Text("name")] = value;
            }
            return properties;
        }

        static double ToNumber(string text, string place)
        {
            double value;
            bool read = double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out value);
            if (read && !double.IsNaN(value) && !double.IsInfinity(value)) return value;
            throw new FormatException(place + " needs a number such as 1.5, not \"" + text + "\".");
        }
    }
}
