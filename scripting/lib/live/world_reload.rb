module Wisp
  # Restores one world of a handover. Unlike a load, it follows edits of what the setups spawn, and where.
  # @api private
  class WorldReload < WorldRestore
    # What one setup spawned of one prefab with the old files, and which of those the new files have spawned again.
    class Brood
      # @param births [Array<Array>] the birthplace and id of each
      def initialize(births)
        @births = births
        @by_place = births.each_index.group_by { |index| births[index].first }.transform_values(&:reverse)
        @taken = {}
      end

      # The one that was born in the same place, or else the one that was born as often before.
      # @param place [Vec2]
      # @param ordinal [Integer]
      # @return [Array, nil] its birthplace and id, or nil for a newcomer
      def take(place, ordinal)
        index = @by_place.key?(place) ? @by_place[place].pop : ordinal
        return if index.nil? || @taken[index]

        @taken[index] = true
        @births[index]
      end
    end

    # @param world [World]
    # @param record [Hash]
    # @param objects [Hash{Integer => Entity}]
    # @param firsts [FirstValues]
    # @param place [Array(Integer, Integer)]
    def initialize(world, record, objects, firsts, place)
      super(world, record, objects)
      @firsts = firsts
      @place = place
      @births = firsts.births[place] = {}
      @old_births = firsts.before&.births&.[](place)
      @made_before = (@old_births || {}).values.flatten(1).to_h { |_birthplace, id| [id, true] }
      @broods = {}
      @noted = {}
    end

    # (see WorldRestore#claim)
    def claim(spawner, prefab, at)
      return super unless spawner

      key = [spawner, prefab.to_s]
      born = @births[key] ||= []
      id = @old_births ? claim_as_before(key, at, born.size) : super
      born << [Vec2.from(at), id]
      id
    end

    # Called once the scene's setup is over.
    # @return [void]
    def note_founders
      return if @noted[:world]

      @noted[:world] = true
      @ledger.founders.each { |id, object| note(object, @saved[id]) if @saved.key?(id) && object.wisp_alive? }
      camera = WorldSnapshot.of_camera(@world.camera)
      @firsts.note([@place, :camera], @record[:camera], camera)
      @firsts.note(@place, @record, { ambient: @world.ambient, gravity: @world.gravity,
                                      joints: @world.joints.map(&:wisp_plan) })
    end

    private

    def claim_as_before(key, at, ordinal)
      birth = (@broods[key] ||= Brood.new(@old_births.fetch(key, []))).take(Vec2.from(at), ordinal)
      @newcomers[@ledger.last_id + 1] = true if !birth && stays?(key.first)
      birth.last if birth && !living?(birth.last)
    end

    # One whose setup no longer makes it, or that no longer fits its prefab, is left out.
    def respawn(id, saved)
      return if @made_before.key?(id) || !saved[:arguments]

      kind, block = saved[:unnamed]
      kind = PREFABS.has?(saved[:prefab]) && PREFABS.find(saved[:prefab]) if saved[:prefab]
      return unless kind

      arguments = PREFABS.accepted(kind, saved[:arguments])
      raise_again(id, kind, saved.merge(arguments: arguments), block) if PREFABS.enough?(kind, arguments)
    rescue StandardError
      # Its block is old code, which no edit can mend.
      raise unless block
    end

    def just_set_up(object, saved)
      note(object, saved)
      super
    end

    def note(object, saved)
      return if @noted[saved[:id]]

      @noted[saved[:id]] = true
      pose = { position: object.wisp_position, rotation: object.wisp_rotation, scale: object.wisp_scale,
               z: object.wisp_z, alpha: object.wisp_alpha, visible: object.wisp_visible,
               velocity: object.wisp_velocity }
      pose[:attachment] = Native.attachment(object) if object.wisp_parent
      @firsts.note(key_for(saved[:id], 0), saved, pose)
      @firsts.note(key_for(saved[:id], 1), saved, { tags: object.wisp_tags ? object.wisp_tags.dup : Life::NONE })
      @firsts.note(key_for(saved[:id], 2), saved[:variables], Variables.capture(object).variables)
    end

    def key_for(id, part) = "#{@place.first} #{@place.last} #{id} #{part}"

    def resume_life(life, record, id, exact)
      LifeRestore.apply(life, record, exact: exact) do |script, saved, number|
        @firsts.note(key_for(id, "#{saved[:script]} #{number}"), saved[:variables], Variables.capture(script).variables)
      end
    end
  end
end
