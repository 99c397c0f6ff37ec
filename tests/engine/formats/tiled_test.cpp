#include "tests/engine/formats/tiled_project.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

/// Every map here that has cells has these.
std::vector<TileRef> four_cells() { return {{1}, {}, {3}, {2 | TileRef::flip_x}}; }

std::string xml_layer(const std::string& data) {
  return R"(<layer name="ground" width="2" height="2">)" + data + "</layer>";
}
std::string csv_layer(const std::string& cells) { return xml_layer(R"(<data encoding="csv">)" + cells + "</data>"); }
std::string json_layer(const std::string& members) {
  return R"({"type": "tilelayer", "name": "ground", "width": 2, "height": 2, )" + members + "}";
}

template <class Value>
Value value_of(const TiledProperties& properties, std::string_view name) {
  const TiledProperty* property = find_property(properties, name);
  REQUIRE(property);
  return std::get<Value>(property->value);
}

std::string as_windows_saves(std::string_view text) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : text) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
  return saved;
}

} // namespace

TEST_CASE_METHOD(TiledProject, "every encoding gives the same cells") {
  std::vector<std::string> maps{
      xml(csv_layer("\n1,0,\n3,2147483650\n")), json(json_layer(R"("data": [1, 0, 3, 2147483650])")),
      xml(xml_layer(R"(<data><tile gid="1"/><tile/><tile gid="3"/><tile gid="2147483650"/></data>)"))};
  for (const auto& [packing, data] : {std::pair{"", "AQAAAAAAAAADAAAAAgAAgA=="},
                                      {"zlib", "eJxjZIAAZiBmYmBoAAAAwACH"},
                                      {"gzip", "H4sIAAAAAAACA2NkgABmIGZiYGgAAIyW7YsQAAAA"},
                                      {"zstd", "KLUv/QRYgQAAAQAAAAAAAAADAAAAAgAAgGbqzu4="}}) {
    maps.push_back(
        xml(xml_layer(fmt::format("<data encoding='base64' compression='{}'>\n {}\n</data>", packing, data))));
    maps.push_back(
        json(json_layer(fmt::format(R"("encoding":"base64","compression":"{}","data":"{}")", packing, data))));
  }
  for (const std::string& text : maps) {
    CAPTURE(text);
    CHECK(load(text).layers.at(0).chunks.at(0).cells == four_cells());
    CHECK(load(as_windows_saves(text)).layers.at(0).chunks.at(0).cells == four_cells());
  }
}

TEST_CASE_METHOD(TiledProject, "a tileset gives its tiles pictures, properties, shapes and frames") {
  const TiledMap map = load(GENERATE(xml(""), json("")));
  REQUIRE(map.tiles.size() == 5);
  CHECK(map.tiles[3].area == Area{0, 16, 16, 16});
  CHECK(files.display(map.images.at(0).file) == "art/shéet.png");
  CHECK(map.files.size() == 2);

  const TiledTile& torch = map.tiles[2];
  CHECK(torch.type == "torch");
  CHECK(value_of<std::int64_t>(torch.properties, "heat") == 3);
  CHECK(outline_of(torch.shapes.at(0)) == std::vector<Vec2>{{2, 4}, {8, 4}, {8, 16}, {2, 16}});
  CHECK(frame_at(map, {2}, 99) == TileRef{2});
  CHECK(frame_at(map, {2 | TileRef::flip_y}, 100) == TileRef{4 | TileRef::flip_y});
  CHECK(frame_at(map, {2}, 150) == TileRef{2});
}

TEST_CASE_METHOD(TiledProject, "a sheet is cut around its margin and spacing, and its colour key is erased") {
  const TiledMap map = load(xml(R"(<tileset firstgid="10" tilewidth="8" tileheight="8" margin="1" spacing="2">
                                     <image source="../art/shéet.png" trans="ffffff"/></tileset>)"));
  CHECK(map.tiles.size() == 10 + 9);
  CHECK(map.tiles.at(15).area == Area{21, 11, 8, 8});
  CHECK(map.images.at(0).load().at({0, 0}) == white);
  CHECK(map.images.at(1).load().at({0, 0}) == transparent);
}

TEST_CASE_METHOD(TiledProject, "properties have Tiled's types") {
  const std::string in_xml = xml(R"(<properties><property name="sign">two
lines</property><property name="speed" type="float" value="1.5"/><property name="glow" type="color" value="#80ff0000"/>
    <property name="next" type="file" value="hall.tmx"/><property name="door" type="object" value="7"/>
    <property name="loot" type="class"><properties><property name="gold" type="int" value="-4"/></properties></property>
    </properties>)");
  const std::string in_json = json("", R"("properties": [{"name": "sign", "type": "string", "value": "two\nlines"},
    {"name": "speed", "type": "float", "value": 1.5}, {"name": "glow", "type": "color", "value": "#80ff0000"},
    {"name": "next", "type": "file", "value": "hall.tmx"}, {"name": "door", "type": "object", "value": 7},
    {"name": "loot", "type": "class", "value": {"gold": -4}}],)");
  for (const std::string& text : {in_xml, in_json, as_windows_saves(in_xml)}) {
    const TiledProperties properties = load(text).properties;
    CHECK(value_of<std::string>(properties, "sign") == "two\nlines");
    CHECK(value_of<double>(properties, "speed") == 1.5);
    CHECK(value_of<Color>(properties, "glow") == Color{255, 0, 0, 128});
    CHECK(value_of<std::string>(properties, "next") == "maps/hall.tmx");
    CHECK(value_of<TiledProperty::ObjectId>(properties, "door").id == 7);
    CHECK(value_of<std::int64_t>(value_of<TiledProperties>(properties, "loot"), "gold") == -4);
    CHECK_FALSE(find_property(properties, "absent"));
  }
}

TEST_CASE_METHOD(TiledProject, "groups pass their looks on to their layers") {
  const TiledMap map = load(GENERATE(
      xml(R"(<group name="far" offsetx="8" opacity="0.5" visible="0" parallaxx="0.5"><group name="sky">
        <imagelayer offsetx="1" offsety="2" opacity="0.5" repeatx="1"><image source="../art/shéet.png"/></imagelayer>
        </group></group>)"),
      json(R"({"type": "group", "name": "far", "offsetx": 8, "opacity": 0.5, "visible": false, "parallaxx": 0.5,
        "layers": [{"type": "group", "name": "sky", "layers": [{"type": "imagelayer", "offsetx": 1, "offsety": 2,
        "opacity": 0.5, "repeatx": true, "image": "../art/shéet.png"}]}]})")));
  REQUIRE(map.layers.size() == 1);
  const TiledLayer& layer = map.layers[0];
  CHECK(layer.group == "far/sky");
  CHECK(layer.offset == Vec2{9, 2});
  CHECK(layer.opacity == 0.25);
  CHECK_FALSE(layer.visible);
  CHECK(layer.repeat_x);
  CHECK(layer.image == 0);
  CHECK(parallax_shift(map, layer, {100, 100}) == Vec2{50, 0});
}

TEST_CASE_METHOD(TiledProject, "an object builds on its template, and that on its tile") {
  scratch.write("art/lamp.tx", R"(<template><tileset firstgid="11" source="sheet.tsx"/><object name="lamp" gid="12">
    <properties><property name="heat" type="int" value="5"/></properties></object></template>)");
  const TiledMap map = load(xml(R"(<objectgroup><object id="4" template="../art/lamp.tx" x="32" y="48">
    <properties><property name="fuel" value="oil"/></properties></object></objectgroup>)"));
  const TiledObject& lamp = map.layers.at(0).objects.at(0);
  CHECK(lamp.name == "lamp");
  CHECK(lamp.type == "torch");
  CHECK(lamp.tile == TileRef{2});
  CHECK(lamp.center() == Vec2{40, 40});
  CHECK(value_of<bool>(lamp.properties, "lit"));
  CHECK(value_of<std::int64_t>(lamp.properties, "heat") == 5);
  CHECK(value_of<std::string>(lamp.properties, "fuel") == "oil");
}

TEST_CASE_METHOD(TiledProject, "a fault in a map is reported with its place") {
  CHECK_THROWS_WITH(load(xml(csv_layer("1,2,3"))),
                    R"(maps/cave.tmx:2: in the layer "ground": there are 3 cells where its size needs 4)");
  CHECK_THROWS_WITH(load(xml(csv_layer("1,2,3,5"))), mentions("the cell [1, 1] shows tile 5"));
  CHECK_THROWS_WITH(load(xml(csv_layer("1,2,-3,4"))), mentions(R"("-3" is not the number of a tile)"));
  CHECK_THROWS_WITH(load(json(json_layer(R"("data": [1, "2"])"))), mentions("the tiles must be numbers"));
  CHECK_THROWS_WITH(load(xml(xml_layer("<data encoding='base64' compression='zlib'>eJxjZIAA</data>"))),
                    mentions("does not unpack to 4 cells"));
  CHECK_THROWS_WITH(load(xml("", "orientation='isometrc'")), mentions("Did you mean isometric?"));
  CHECK_THROWS_WITH(load(xml("<layer width='99999' height='99999'><data/></layer>")), mentions("too large"));
  CHECK_THROWS_WITH(load(xml("<tileset firstgid='9' source='../art/Sheet.tsx'/>")), mentions("Capitals matter"));
  CHECK_THROWS_WITH(load(xml("<tileset firstgid='9' source='../../a.tsx'/>")), mentions("outside the game's folder"));
  CHECK_THROWS_WITH(load_tiled(files, "art/sheet.tsx"), "art/sheet.tsx is a Tiled tileset, not a map");
}

TEST_CASE_METHOD(TiledProject, "a map that is cut short anywhere is an error") {
  const std::string whole = GENERATE(xml(csv_layer("1,2,3,4")), json(json_layer(R"("data": [1, 2, 3, 4])")));
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CAPTURE(whole.substr(0, size));
    CHECK_THROWS_AS(load(whole.substr(0, size)), Error);
  }
}
