# Who has what as the scenario opens. An estate is a seat with an army in it, and holdings around it (see Populator).
module Estates
  HOME = {
    seat: :capitol, army: [:turret, :turret, :laser, :legion, :legion, :tank, :artillery],
    holdings: [
      { type: :factory, away: 3, owned: true, guards: [:scout, :lander] }, { type: :mine, away: 3, owned: true },
      { type: :mine, away: 4, owned: true }, { type: :mine, away: 5, resource: :ore, guards: [:militia] },
      { type: :ruin, away: 6 }
    ]
  }.freeze

  # The houses' facilities on the inner worlds.
  INNER = {
    mercury: { seat: :mine, army: [], holdings: [] },
    venus: { seat: :factory, army: [:lander, :engineer, :tank], holdings: [] },
    earth: { seat: :factory, army: [:turret, :legion, :scout], holdings: [{ type: :mine, away: 3, owned: true }] }
  }.freeze

  CITY = { type: :factory, away: 3, owned: true, guards: [:legion] }.freeze
  IMPERIAL = {
    mercury: { seat: :fort, army: [:laser, :marine], holdings: [CITY, CITY], orbit: [:station] },
    venus: { seat: :capitol, army: [:turret, :turret, :turret, :laser, :laser, :colossus, :colossus],
             holdings: [CITY, CITY, CITY, { type: :fort, away: 4, owned: true, guards: [:tank] }],
             orbit: [:station, :station, :cruiser] },
    earth: { seat: :fort, army: [:turret, :legion, :legion], holdings: [CITY, CITY, CITY] }
  }.freeze

  # The free worlds: the farther out, the richer.
  FREE = {
    moon: [:ore], ceres: [:ore, :fuel], io: [:fuel, :crystal], europa: [:ore, :fuel], enceladus: [:fuel, :ore],
    triton: [:crystal, :fuel], pluto: [:crystal, :crystal]
  }.transform_values do |lodes|
    mines = lodes.map { |resource| { type: :mine, away: 3, resource: resource } }
    { seat: :factory, army: [:legion, :legion], holdings: mines + [{ type: :ruin, away: 4 }] }
  end.freeze
end
