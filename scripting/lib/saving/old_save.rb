module Wisp
  # An object or a struct of the game's own, as a migration sees it. Its class need not exist any more.
  class SavedValue
    # @return [String] such as "Item"
    attr_accessor :class_name
    # @return [Hash{Symbol => Object}] its variables, such as :@price, or a struct's members, such as :price
    attr_reader :fields
    # @api private
    attr_reader :kind

    # @api private
    # @param kind [String]
    # @param class_name [String]
    # @param fields [Hash{Symbol => Object}]
    def initialize(kind, class_name, fields = {})
      @kind = kind
      @class_name = class_name
      @fields = fields
    end

    # @return [String]
    def inspect = "#<saved #{@class_name}>"
  end

  # An object of a world, a world, a scene or a class, as a migration sees it: it can be moved, but not looked into.
  class SavedReference
    # @api private
    attr_reader :parts

    # @api private
    # @param parts [Array] as they are encoded
    def initialize(parts)
      @parts = parts
    end

    # @return [String]
    def inspect = "#<saved #{@parts.first}>"
  end

  # Reads a save without needing any of the game's classes.
  # @api private
  class LooseDecoder < Decoder
    attr_reader :saved_values, :references

    # @param text [String]
    # @param title [String]
    def initialize(text, title)
      @saved_values = []
      @references = []
      super(text, title) { |parts| reference_to(parts) }
    end

    private

    def reference_to(parts) = (@references << SavedReference.new(parts)).last
    def class_of(name) = reference_to(["class", name])
    def blank_of(kind, class_name) = (@saved_values << SavedValue.new(kind, class_name)).last
    def data_of(class_name, fields) = (@saved_values << SavedValue.new("data", class_name, fields)).last

    def fill_one(object, kind, first, *rest)
      object.is_a?(SavedValue) ? object.fields.replace(pairs(rest.first)) : super
    end
  end

  # What a `migration` is given: a saved game or world as plain data, to be changed in place.
  #
  #   migration to: 2 do |save|
  #     save.rename_prefab :orc, :goblin
  #     save.objects(:hero).each { |hero| hero[:variables][:@mana] = 10 }
  #   end
  class OldSave
    # @return [Hash] all of it, as docs/formats.md describes
    attr_reader :data

    # @api private
    # @param decoder [LooseDecoder]
    def initialize(decoder)
      @decoder = decoder
      @data = decoder.value
    end

    # @param name [Symbol, nil]
    # @return [Array<Hash>] the scenes of that name, or all, each with :scene, :arguments and :variables
    def scenes(name = nil)
      @data.fetch(:scenes, []).select { |scene| name.nil? || scene[:scene] == name }
    end

    # @param prefab [Symbol, nil]
    # @return [Array<Hash>] the objects of that prefab, or all, each with :prefab, :position, :variables and so on
    def objects(prefab = nil)
      worlds.flat_map { |world| world[:objects] }.select { |object| prefab.nil? || object[:prefab] == prefab }
    end

    # @param class_name [String]
    # @return [Array<SavedValue>] the game's own plain objects and structs of that class
    def values(class_name) = @decoder.saved_values.select { |value| value.class_name == class_name }

    # @param old_name [Symbol]
    # @param new_name [Symbol]
    # @return [void]
    def rename_scene(old_name, new_name)
      scenes(old_name).each { |scene| scene[:scene] = new_name }
    end

    # @param old_name [Symbol]
    # @param new_name [Symbol]
    # @return [void]
    def rename_prefab(old_name, new_name)
      worlds.each do |world|
        (world[:objects] + world[:departed]).each { |each| each[:prefab] = new_name if each[:prefab] == old_name }
        world[:births].each_value { |born| rename_births(born, old_name, new_name) }
      end
      references("object", old_name.to_s).each { |reference| reference.parts[-1] = new_name.to_s }
    end

    # @param old_name [String]
    # @param new_name [String]
    # @return [void]
    def rename_class(old_name, new_name)
      values(old_name).each { |value| value.class_name = new_name }
      references("class", old_name).each { |reference| reference.parts[-1] = new_name }
    end

    # Makes them count as destroyed.
    # @param prefab [Symbol]
    # @return [void]
    def remove_objects(prefab)
      worlds.each { |world| world[:objects].reject! { |object| object[:prefab] == prefab } }
    end

    private

    def worlds = @data.key?(:scenes) ? scenes.flat_map { |scene| scene[:worlds] } : [@data]

    def references(kind, name)
      @decoder.references.select { |reference| reference.parts.first == kind && reference.parts.last == name }
    end

    def rename_births(born, old_name, new_name)
      born[new_name] = (born.fetch(new_name, []) + born.delete(old_name)).sort if born.key?(old_name)
    end
  end
end
