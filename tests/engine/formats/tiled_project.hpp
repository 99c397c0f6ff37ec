#pragma once

#include "engine/core/error.hpp"
#include "engine/files/game_files.hpp"
#include "engine/files/image.hpp"
#include "engine/formats/tiled_placement.hpp"
#include "tests/support/scratch_folder.hpp"

/// A game with a sheet of four 16-pixel tiles, described both in XML and in JSON.
struct TiledProject {
  TiledProject() {
    wisp::Image(32, 32, wisp::white).save(scratch.write("art/shéet.png", ""));
    scratch.write("art/sheet.tsx", R"(<tileset name="sheet" tilewidth="16" tileheight="16">
      <image source="shéet.png"/>
      <tile id="1" class="torch">
        <properties><property name="heat" type="int" value="3"/><property name="lit" type="bool" value="true"/></properties>
        <objectgroup><object x="2" y="4" width="6" height="12"/></objectgroup>
        <animation><frame tileid="1" duration="100"/><frame tileid="3" duration="50"/></animation>
      </tile></tileset>)");
    scratch.write("art/sheet.tsj", R"({"type": "tileset", "name": "sheet", "tilewidth": 16, "tileheight": 16,
      "image": "shéet.png",
      "tiles": [{"id": 1, "type": "torch",
        "properties": [{"name": "heat", "type": "int", "value": 3}, {"name": "lit", "type": "bool", "value": true}],
        "objectgroup": {"objects": [{"x": 2, "y": 4, "width": 6, "height": 12}]},
        "animation": [{"tileid": 1, "duration": 100}, {"tileid": 3, "duration": 50}]}]})");
  }

  /// A map of 2×2 cells that uses the sheet. Its layers start on line 2.
  static std::string xml(const std::string& layers, const std::string& attributes = "") {
    return R"(<map width="2" height="2" tilewidth="16" tileheight="16" )" + attributes +
           R"(><tileset firstgid="1" source="../art/sheet.tsx"/>)" + "\n" + layers + "</map>";
  }

  static std::string json(const std::string& layers, const std::string& members = "") {
    return R"({"type": "map", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, )" + members +
           R"("tilesets": [{"firstgid": 1, "source": "../art/sheet.tsj"}], "layers": [)" + "\n" + layers + "]}";
  }

  wisp::TiledMap load(const std::string& text) const {
    const char* name = text.ends_with('}') ? "maps/cave.tmj" : "maps/cave.tmx";
    scratch.write(name, text);
    return wisp::load_tiled(files, name);
  }

  ScratchFolder scratch;
  wisp::GameFiles files{{.game = scratch.path()}};
};
