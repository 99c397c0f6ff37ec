# The six floors, as plans for the Architect: the shapes of their rooms, what fills them, and how they are joined.
module Floors
  Plan = Struct.new(:name, :shapes, :fillings, :corridor, :loops, :outside, keyword_init: true)

  PLANS = [
    Plan.new(name: :undercroft, shapes: [:box, :box, :cross], fillings: [:tombs, :pond, :corners],
             corridor: 1, loops: 0.7, outside: :wall),
    Plan.new(name: :garden, shapes: [:cave, :round], fillings: [:grove, :pond, :grove],
             corridor: 2, loops: 0.8, outside: :wall),
    Plan.new(name: :library, shapes: [:hall, :box], fillings: [:shelves, :corners, :shelves, :tombs],
             corridor: 1, loops: 1.0, outside: :wall),
    Plan.new(name: :forge, shapes: [:cave, :hall, :cave], fillings: [:channel, :pond, :grove],
             corridor: 1, loops: 0.6, outside: :wall),
    Plan.new(name: :cathedral, shapes: [:hall, :cross, :hall], fillings: [:colonnade, :colonnade, :pond],
             corridor: 2, loops: 0.8, outside: :wall),
    Plan.new(name: :crown, shapes: [:round, :cross], fillings: [:corners, :grove],
             corridor: 1, loops: 1.0, outside: :pool)
  ].freeze

  # @param number [Integer] from 1
  # @return [Plan]
  def self.[](number) = PLANS.fetch(number - 1)
end
