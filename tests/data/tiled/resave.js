// Lets Tiled save export.tmx again in each of the ways that a level file may come.
//
//     mkdir -p /tmp/resave/tiled/extensions && cp resave.js /tmp/resave/tiled/extensions
//     XDG_CONFIG_HOME=/tmp/resave QT_QPA_PLATFORM=offscreen tiled --export-map resave export.tmx "$PWD/done"
//
// The maps beside this script were saved by Debian's Tiled 1.8.2. export.tmx is the output of
// `deepwarren generate --level gatehouse --seed 1 --output export.tmx`.

const layersOf = (map) => Array.from({ length: map.layerCount }, (_, index) => map.layerAt(index));
const objectsOf = (map) =>
  layersOf(map).filter((layer) => layer.isObjectLayer).reduce((all, layer) => all.concat(layer.objects), []);
const layerCalled = (map, name) => layersOf(map).find((layer) => layer.name === name);

/** Moves all that the map has by whole tiles, as the dialog Resize Map does. */
function shift(map, right, down) {
  for (const layer of layersOf(map).filter((layer) => layer.isTileLayer)) {
    const edit = layer.edit();
    const [width, height] = [layer.width, layer.height];
    for (let y = Math.min(0, down); y < height + Math.max(0, down); y++) {
      for (let x = Math.min(0, right); x < width + Math.max(0, right); x++) {
        edit.setTile(x, y, layer.tileAt(x - right, y - down), layer.flagsAt(x - right, y - down));
      }
    }
    edit.apply();
  }
  for (const object of objectsOf(map)) {
    object.pos = Qt.point(object.x + 16 * right, object.y + 16 * down);
  }
}

const edits = {
  xml: (map) => (map.layerDataFormat = TileMap.XML),
  csv: (map) => (map.layerDataFormat = TileMap.CSV),
  base64: (map) => (map.layerDataFormat = TileMap.Base64),
  gzip: (map) => (map.layerDataFormat = TileMap.Base64Gzip),
  zlib: (map) => (map.layerDataFormat = TileMap.Base64Zlib),
  zstd: (map) => (map.layerDataFormat = TileMap.Base64Zstandard),
  flipped: (map) => {
    const ground = layerCalled(map, "ground");
    const edit = ground.edit();
    for (let y = 0; y < map.height; y++) {
      for (let x = 0; x < map.width; x++) {
        edit.setTile(x, y, ground.tileAt(x, y), (x + y) % 8);
      }
    }
    edit.apply();
  },
  "off-the-grid": (map) =>
    objectsOf(map).forEach((object, index) => {
      object.pos = Qt.point(object.x + (index % 13) - 6.25, object.y + (index % 11) - 5.5);
    }),
  infinite: (map) => {
    map.infinite = true;
    shift(map, -20, -7);
  },
  resized: (map) => {
    map.setSize(map.width + 5, map.height + 4);
    layersOf(map).filter((layer) => layer.isTileLayer).forEach((layer) => {
      layer.size = Qt.size(map.width, map.height);
    });
    shift(map, 3, 1);
  },
  painted: (map) => {
    const [ground, above] = ["ground", "overhangs"].map((name) => layerCalled(map, name));
    const [dug, built] = [ground.edit(), above.edit()];
    dug.setTile(22, 1, ground.tileAt(2, 1));
    built.setTile(14, 1, ground.tileAt(0, 0));
    dug.apply();
    built.apply();
    objectsOf(map).find((object) => object.type === "start").pos = Qt.point(40, 72);
  },
};

tiled.registerMapFormat("resave", {
  name: "Save again in every way",
  extension: "done",
  write: (_, target) => {
    const [tmx, folder] = [tiled.mapFormat("tmx"), FileInfo.path(target)];
    for (const name in edits) {
      const map = tmx.read(`${folder}/export.tmx`);
      map.layerDataFormat = TileMap.Base64Zlib;
      edits[name](map);
      tmx.write(map, `${folder}/${name}.tmx`);
    }
  },
});
