// Stand-ins for as much of Unity as its sample uses, and a loop that runs the sample.
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

class Host
{
    public static readonly List<GameObject> Scene = new List<GameObject>();

    static void Main()
    {
        TextAsset routes = new TextAsset { text = System.IO.File.ReadAllText("routes.xml") };
        UnitySample sample = new UnitySample { routes = routes, enemyPrefab = new GameObject() };
        Send(sample, "Start");
        for (float time = Time.deltaTime; time <= 1; time += Time.deltaTime)
        {
            Send(sample, "Update");
            foreach (GameObject enemy in Scene)
                System.Console.WriteLine("{{\"time\": {0}, \"drawn\": [[{1}, {2}]]}}", time, enemy.transform.position.x, enemy.transform.position.y);
        }
    }

    static void Send(MonoBehaviour script, string message)
    {
        script.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(script, null);
    }
}

namespace UnityEngine
{
    public class MonoBehaviour : Object { }
    public class TextAsset : Object { public string text { get; set; } }
    public class GameObject : Object { public readonly Transform transform = new Transform(); }
    public class Transform { public Vector3 position { get; set; } }
    public struct Vector3 { public float x, y, z; public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; } }
    public static class Time { public static float deltaTime { get { return 0.25f; } } }

    public class Object
    {
        public static void Destroy(GameObject copy) { Host.Scene.Remove(copy); }

        public static GameObject Instantiate(GameObject prefab)
        {
            Host.Scene.Add(new GameObject());
            return Host.Scene[Host.Scene.Count - 1];
        }
    }
}
