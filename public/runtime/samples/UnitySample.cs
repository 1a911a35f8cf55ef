// Expects Marchline.cs and routes.xml (cells, y up) in Assets. Drag routes.xml and a prefab onto its fields.
using Marchline;
using UnityEngine;

public class UnitySample : MonoBehaviour
{
    public TextAsset routes;
    public GameObject enemyPrefab;
    March march;

    void Start()
    {
        march = new March(MarchLevel.Parse(routes.text));
        march.Spawned += enemy => enemy.Tag = Instantiate(enemyPrefab);
        march.Escaped += enemy => Destroy((GameObject)enemy.Tag);
    }

    void Update()
    {
        march.Update(Time.deltaTime);
        foreach (Walker enemy in march.Enemies) ((GameObject)enemy.Tag).transform.position = new Vector3(enemy.X, enemy.Y, 0);
    }
}
