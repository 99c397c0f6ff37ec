module Wisp
  # An object comes and goes with its family: its children, and whatever its setup spawned.
  # @api private
  class Families
    # Describes one family as a saved game would.
    class Portrait < WorldSnapshot
      # @param world [World]
      # @param members [Array<Entity>]
      def initialize(world, members) # rubocop:disable Lint/MissingSuper -- that would list the births of the whole world
        @world = world
        @snapshot = Snapshot.new({ world.wisp_scene => [0], world => [0, 0] })
        @births = members.to_h { |member| [member.wisp_id, world.wisp_ledger.births[member.wisp_id]] }.compact
        @born_in_setup = Ledger.ids_in(@births)
        @members = members.select { |member| @born_in_setup.key?(member.wisp_id) || named?(member) }
      end

      # @return [Hash] a world's record as far as objects go, and those objects by id
      def to_h
        gone = departed(@members)
        { objects: records, departed: gone.map { |object| opened(of_birth(object)) }, births: @births,
          members: (@members + gone).to_h { |member| [member.wisp_id, member] } }
      end

      # @return [Array<Hash>]
      def records = @members.map { |member| opened(of_object(member)) }

      private

      # A restore expects plain hashes, as the decoder would give it.
      def opened(record)
        [record, *record.dig(:life, :scripts)].each do |holder|
          [:variables, :arguments].each { |key| holder[key] = holder[key].variables if holder[key] }
        end
        record
      end
    end

    # The parts of a record that tell whether an object has changed.
    TELLING = [*WorldRestore::POSE, :id, :velocity, :tags, :body, :variables].freeze

    # @param world [World]
    def initialize(world)
      @world = world
      @ledger = world.wisp_ledger
    end

    # @param objects [Array<Entity>]
    # @return [Array<Entity>] those that are not part of another's family
    def heads(objects)
      objects = objects.reject { |object| object.wisp_parent || @ledger.founders.key?(object.wisp_id) }
      return objects if objects.empty?

      born = Ledger.ids_in(@ledger.births)
      objects.reject { |object| born.key?(object.wisp_id) }
    end

    # @param head [Entity]
    # @return [Array<Entity>] itself first
    def members(head)
      children = head.wisp_children || []
      others = (@ledger.births[head.wisp_id] || {}).values.flatten - children.map(&:wisp_id)
      children += @world.all.select { |object| others.include?(object.wisp_id) } if others.any?
      [head, *children.flat_map { |child| members(child) }].uniq(&:wisp_id)
    end

    # @param object [Entity]
    # @return [Boolean] whether it can be spawned again from a record
    def named?(object) = !object.wisp_block && !PREFABS.key_of(object.class).nil?

    # @param head [Entity]
    # @return [Hash]
    def describe(head) = Portrait.new(@world, members(head)).to_h

    # Changes whenever the family does, apart from the ticking of its animations and timers.
    # @param head [Entity]
    # @yieldparam object [Entity] each one that the family refers to
    # @return [Object, nil] nil if it holds something that cannot be saved
    def fingerprint(head)
      encoder = Encoder.new do |value|
        yield value if block_given? && value.is_a?(Entity)
        [value.is_a?(Entity) ? value.wisp_id : nil]
      end
      records = Portrait.new(@world, members(head)).records
      Native.digest(encoder.text_for(records.flat_map { |record| timeless(record) }))
    rescue TypeError
      nil
    end

    # @param head [Entity]
    # @return [void]
    def remove(head) = members(head).each { |member| @ledger.erase(member) }

    private

    def timeless(record)
      scripts = record.dig(:life, :scripts) || []
      sprites = record[:sprites].flat_map { |state, _progress, *flips| [state, *flips] }
      record.values_at(*TELLING) + sprites + scripts.map { |script| script[:variables] }
    end
  end
end
