# Ships, and the units of a war between worlds. A ship's movement points are spent on lanes.
ship = { sold: :space, launches: :anywhere }
pod = { sold: :space, role: :pod, launches: :low_gravity }
{
  lander: { build: [24, 1], move: [:space, 4], guard: [8, 4], traits: { **ship, hold: 6, lands: :anywhere } },
  freighter: { build: [20, 1], move: [:space, 5], guard: [5, 2], traits: { **ship, hold: 7, lands: :airless } },
  ark: { build: [36, 2], move: [:space, 4], guard: [7, 1], traits: { **ship, hold: 8, lands: :atmosphere } },
  carrier: { build: [48, 2], move: [:space, 4], guard: [12, 2], direct: [4, 5],
             traits: { **ship, hold: 4, pods: [:drop_pod] * 4 } },
  corsair: { build: [44, 2], move: [:space, 6], guard: [5, 7], sense: [2, 2, 2], direct: [5, 5], close: [6, 6],
             traits: { **ship, hold: 2, pods: [:stealth_pod] * 2 } },
  surveyor: { build: [18, 1], move: [:space, 6], guard: [3, 7], sense: [2, 3, 1], traits: { **ship, role: :scan } },
  star_fighter: { build: [16, 1], move: [:space, 3], guard: [3, 9], direct: [6, 5], close: [6, 4],
                  traits: { **ship, lands: :airless, launches: :low_gravity } },
  corvette: { build: [30, 2], move: [:space, 5], guard: [8, 5], sense: [2, 2, 1], direct: [7, 8], close: [5, 5],
              traits: ship },
  cruiser: { build: [60, 3], move: [:space, 4], guard: [18, 2], indirect: [8, 16], direct: [6, 11], close: [4, 6],
             traits: { **ship, role: :bombard } },
  drop_pod: { build: [4, 1], move: [:fixed, 0], guard: [5, 6], sense: [1, 1, 1], traits: pod },
  stealth_pod: { build: [8, 1], move: [:fixed, 0], guard: [3, 6], sense: [1, 1, 3], traits: pod },
  marine: { build: [20, 1], move: [:foot, 8], guard: [5, 5], air: [2, 2], direct: [5, 4], close: [6, 5],
            traits: { sold: :space, launches: :low_gravity, lands: :low_gravity } },
  laser: { build: [24, 2], move: [:fixed, 0], guard: [8, 1], sense: [3, 2, 1], air: [8, 14],
           traits: { sold: :space, role: :anti_space } },
  refugees: { build: [0, 1], move: [:foot, 8], guard: [1, 2], sense: [1, 1, 1],
              traits: { sold: :never, role: :refugee, lungs: :bare } },
  station: { build: [0, 1], move: [:space, 0], guard: [24, 1], sense: [2, 3, 1], indirect: [7, 14], direct: [7, 12],
             traits: { sold: :never } }
}.each { |name, figures| UnitType::ALL[name] = UnitType.new(name, **figures) }
UnitType::ALL.freeze
