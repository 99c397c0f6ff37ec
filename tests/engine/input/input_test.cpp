#include "engine/input/input.hpp"

#include <limits>

#include "engine/input/viewport.hpp"
#include "tests/support/catch.hpp"

using namespace wisp;

namespace {

using Names = std::vector<std::string>;

Transition press(std::string_view name) { return {parse_button(name), Stroke::press}; }
Transition release(std::string_view name) { return {parse_button(name), Stroke::release}; }

} // namespace

TEST_CASE("a key is pressed for one tick and down until it is released") {
  Input input;
  input.apply({.transitions = {press("space")}});
  CHECK((input.pressed("space") && input.pressed("confirm") && input.down("confirm")));
  input.apply({});
  CHECK((input.down("confirm") && !input.pressed("confirm") && !input.released("confirm")));
  input.apply({.transitions = {release("space")}});
  CHECK((input.released("confirm") && !input.down("confirm")));
}

TEST_CASE("a tap within one tick is exactly one press and one release") {
  Input input;
  input.apply({.transitions = {press("z"), release("z")}});
  CHECK((input.pressed("z") && input.released("z") && !input.down("z")));
  CHECK(input.events().size() == 2);
  input.apply({});
  CHECK((!input.pressed("z") && !input.released("z") && input.events().empty()));
}

TEST_CASE("losing focus releases keys and sticks, once") {
  Input input;
  input.apply({.transitions = {press("d")}, .axes = {.left_stick = {0, 1}}});
  input.apply({.focus_lost = true, .axes = {.left_stick = {0, 1}}});
  CHECK((input.released("right") && !input.down("right")));
  CHECK(input.direction() == Vec2{});
  input.apply({.transitions = {release("d")}});
  CHECK(input.events().empty());
}

TEST_CASE("the keyboard's repeat is an event but not a press") {
  Input input;
  input.apply({.transitions = {press("s")}});
  input.apply({.transitions = {{Button::s, Stroke::repeat}}});
  CHECK_FALSE(input.pressed("down"));
  CHECK(input.events().at(0).actions == Names{"down"});
}

TEST_CASE("an action with two keys is pressed by the first and released by the last") {
  Input input;
  input.apply({.transitions = {press("a")}});
  CHECK(input.events().at(0).actions == Names{"left"});
  input.apply({.transitions = {press("left"), release("a")}});
  CHECK((input.down("left") && !input.pressed("left") && !input.released("left")));
  CHECK(input.events().at(0).actions.empty());
  input.apply({.transitions = {release("left")}});
  CHECK(input.released("left"));
}

TEST_CASE("binding again replaces an action's buttons") {
  Input input;
  input.bind("jump", {Button::space});
  input.bind("jump", {parse_button("z"), Button::pad_a});
  input.apply({.transitions = {press("space")}});
  CHECK_FALSE(input.down("jump"));
  input.apply({.transitions = {press("z")}});
  CHECK(input.pressed("jump"));
  CHECK(input.actions() == Names{"left", "right", "up", "down", "confirm", "cancel", "jump"});
}

TEST_CASE("shift means either side") {
  Input input;
  input.apply({.transitions = {press("right_shift")}});
  CHECK((input.down("shift") && !input.down("left_shift")));
  CHECK(input.events().at(0).key_names == Names{"right_shift", "shift"});
}

TEST_CASE("opposite keys cancel, and a diagonal is no faster") {
  Input input;
  input.apply({.transitions = {press("d"), press("w")}});
  CHECK(input.axis("left", "right") == 1);
  CHECK(length(input.direction()) == Approx(1));
  input.apply({.transitions = {press("a")}});
  CHECK(input.direction() == Vec2{0, -1});
}

TEST_CASE("a stick rises from nothing past a round dead zone, and keeps its angle") {
  Input input;
  const auto direction_for = [&](Vec2 stick) {
    input.apply({.axes = {.left_stick = stick}});
    return input.direction();
  };
  CHECK(direction_for({0.1, -0.1}) == Vec2{});
  CHECK(direction_for({0.6, 0}).x == Approx(0.5));
  CHECK(length(direction_for({1, 1})) == Approx(1));
  const Vec2 shallow = direction_for({0.9, 0.09});
  CHECK(shallow.y / shallow.x == Approx(0.1));
  CHECK(direction_for({std::numeric_limits<double>::quiet_NaN(), 0}) == Vec2{});
}

TEST_CASE("on AZERTY the key in QWERTY's A position moves left and is labelled Q") {
  Input input;
  input.apply({.labels = {{Button::a, "Q"}}});
  input.apply({.transitions = {{Button::a, Stroke::press}}});
  CHECK(input.direction() == Vec2{-1, 0});
  CHECK(input.label("left") == "Q");
}

TEST_CASE("labels follow the device in use") {
  Input input;
  CHECK(input.label("confirm") == "Enter");
  input.apply({.transitions = {press("pad_x")}});
  CHECK(input.label("confirm") == "A");
  CHECK(input.label("left") == "D-pad Left");
  CHECK(default_label(parse_button("slash")) == "/");
  CHECK(default_label(Button::mouse_right) == "Right Mouse");
}

TEST_CASE("every button is found by each of its names") {
  for (const std::string& name : button_names()) {
    for (const Button button : parse_buttons(name)) CHECK(std::ranges::count(names_of(button), name) == 1);
  }
  CHECK(parse_buttons(Device::pad, "a").front() == Button::pad_a);
  CHECK(parse_buttons(Device::mouse, "left").front() == Button::mouse_left);
}

TEST_CASE("an unknown action or button gets a sentence") {
  Input input;
  CHECK_THROWS_WITH(input.down("confrim"), mentions("Did you mean :confirm?"));
  CHECK_THROWS_WITH(input.pressed("grapple"), mentions("action :grapple, keys:"));
  CHECK_THROWS_WITH(parse_buttons(Device::pad, "strat"), mentions("Did you mean :start?"));
  CHECK_THROWS_WITH(input.bind("jump", {static_cast<Button>(9999)}), mentions("no button"));
  input.apply({.transitions = {{static_cast<Button>(9999), Stroke::press}}});
  CHECK(input.events().empty());
}

TEST_CASE("a click in a letterboxed window at double density lands on the canvas") {
  const Viewport viewport = Viewport::fit({800, 600}, {2000, 1200}, 2, GENERATE(false, true));
  CHECK(viewport.area == Area{200, 0, 1600, 1200});
  CHECK(viewport.to_canvas({500, 300}) == Vec2{400, 300});
}

TEST_CASE("pixel-perfect keeps to whole multiples while the canvas fits") {
  CHECK(Viewport::fit({320, 180}, {1024, 768}, 1, true).area == Area{32, 114, 960, 540});
  CHECK(Viewport::fit({320, 180}, {160, 180}, 1, true).scale == 0.5);
  CHECK(Viewport::fit({320, 180}, {0, 0}, 0, true).area == Area{0, 0, 1, 1});
}
