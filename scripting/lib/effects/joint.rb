module Wisp
  # What `joint` adds: it holds two bodies together until it is removed, or either body is.
  class Joint
    # @api private
    Kind = Struct.new(:solver, :keywords, :defaults)

    # @api private
    KINDS = {
      rod: Kind.new(:distance, [:other_at, :length], {}),
      rope: Kind.new(:distance, [:other_at, :length, :frequency, :damping], { rope: true }),
      spring: Kind.new(:distance, [:other_at, :length, :frequency, :damping], { frequency: 2 }),
      hinge: Kind.new(:revolute, [:min_angle, :max_angle], {}),
      weld: Kind.new(:weld, [:frequency, :damping], {})
    }.freeze

    # All that is needed to make the joint again. An arm leads from an object's centre to its anchor, unturned.
    # @api private
    # @return [Hash]
    attr_reader :wisp_plan

    # @api private
    # @param type [Symbol]
    # @param objects [Array(Entity, Entity)]
    # @param options [Hash]
    # @return [Hash] the plan for a new joint
    def self.plan(type, objects, options)
      kind = kind_for(type, options.keys)
      own, other = objects
      anchor = Vec2.from(options[:at] || own.position)
      other_anchor = kind.solver == :distance ? Vec2.from(options[:other_at] || other.position) : anchor
      settings = kind.defaults.merge(options.except(:at, :other_at))
      settings[:length] ||= anchor.distance_to(other_anchor) if kind.solver == :distance
      { type: type, objects: objects, arms: [arm_of(own, anchor), arm_of(other, other_anchor)],
        rest: own.rotation - other.rotation, settings: settings, motor: nil }
    end

    class << self
      private

      def kind_for(type, keywords)
        kind = KINDS[type] || Mistakes.unknown("joint", type, KINDS.keys)
        known = [:at, :collide] + kind.keywords
        (keywords - known).each { |name| Mistakes.unknown("keyword", name, known, "joint #{type.inspect}") }
        kind
      end

      def arm_of(object, anchor) = (anchor - object.position).rotate(-object.rotation)
    end

    # @return [Symbol] :rod, :rope, :spring, :hinge or :weld
    def type = @wisp_plan[:type]

    # @return [Array(Entity, Entity)] the object that made it, and the other
    def objects = @wisp_plan[:objects].dup

    # @return [Array(Vec2, Vec2)] where it holds each of its objects, in the world
    def anchors = @solver.anchors.reverse

    # Drives a hinge: it turns the object that made it, clockwise.
    # @param speed [Numeric] degrees a second
    # @param torque [Numeric] the most that the motor gives; 0 switches it off
    # @return [Joint]
    def motor(speed, torque:)
      raise ArgumentError, "only a :hinge has a motor, and this is a #{type.inspect}" unless type == :hinge

      @solver.motor(speed, torque)
      @wisp_plan[:motor] = [speed, torque]
      self
    end

    # @return [Boolean] false once it is removed
    def alive? = @solver.alive?

    # Lets the two bodies go.
    # @return [nil]
    def remove = @solver.remove

    # @return [String]
    def inspect = "#<#{self.class} #{type.inspect}>"

    # @api private
    # @param plan [Hash]
    # @return [Joint]
    def wisp_build(plan)
      own, other = plan[:objects]
      anchors = plan[:objects].zip(plan[:arms]).map { |object, arm| object.position + arm.rotate(object.rotation) }
      turned = own.rotation - other.rotation - plan[:rest]
      solver = KINDS.fetch(plan[:type]).solver
      @solver = Native.joint(other, own, anchors.last, anchors.first, type: solver, turned: turned, **plan[:settings])
      @solver.motor(*plan[:motor]) if plan[:motor]
      @wisp_plan = plan
      self
    end
  end

  # A world keeps its joints, so that they can be listed and saved.
  class World
    # @return [Array<Joint>] oldest first
    def joints = wisp_joints.select(&:alive?)

    # @api private
    # @param plan [Hash]
    # @return [Joint]
    def wisp_add_joint(plan)
      added = Joint.new.wisp_build(plan)
      # Sweeping only when the list has doubled keeps a long chain quick to make.
      if wisp_joints.size > @wisp_joints_swept * 2
        @wisp_joints = joints
        @wisp_joints_swept = @wisp_joints.size
      end
      @wisp_joints << added
      added
    end

    # A joint that a setup has made again stays the same Ruby object, as a variable may hold it.
    # @api private
    # @param plans [Array<Hash>]
    # @return [void]
    def wisp_restore_joints(plans)
      fresh = joints.each(&:remove).group_by { |joint| [joint.type, joint.objects.map(&:wisp_id)] }
      @wisp_joints = plans.select { |plan| wisp_joinable?(plan[:objects]) }.map do |plan|
        joint = fresh[[plan[:type], plan[:objects].map(&:wisp_id)]]&.shift || Joint.new
        joint.wisp_build(plan)
      end
    end

    private

    def wisp_joinable?(objects) = objects.all? { |object| object.wisp_alive? && object.has?(:body) }

    def wisp_joints
      @wisp_joints_swept ||= 0
      @wisp_joints ||= []
    end
  end
end

# Objects make joints.
class Entity
  # Joins its body to another's. At least one of the two must be dynamic.
  # @param type [Symbol] a :rod keeps its length, a :rope may go slack and a :spring bounces; a :hinge lets the object
  #   turn, if its body has `rotate: true`; a :weld holds it fast
  # @param other [Entity]
  # @param options [Hash] `at:` is the point of the world where it holds this object, by default its centre, and
  #   `collide: true` lets the two still bump. Rods, ropes and springs take `other_at:` and `length:`; ropes, springs
  #   and welds `frequency:` (bounces a second) and `damping:`; hinges `min_angle:` and `max_angle:`
  # @return [Wisp::Joint]
  def joint(type, other, **options)
    Wisp::Mistakes.wrong_type("joint: the other", "an object of a world", other) unless other.is_a?(Entity)
    world.wisp_add_joint(Wisp::Joint.plan(type, [self, other], options))
  end

  # @return [Array<Wisp::Joint>] those that hold it, oldest first
  def joints = world.joints.select { |joint| joint.objects.include?(self) }
end
