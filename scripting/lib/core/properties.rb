module Wisp
  # Turns keywords into calls of setters. A lambda is called again in every frame.
  # @api private
  module Properties
    extend self

    # A property that follows a lambda.
    class Link
      # @param life [Life] it ends with this
      # @param target [Object]
      # @param setter [Symbol]
      # @param source [Proc]
      def initialize(life, target, setter, source)
        @life = life
        @target = target
        @setter = setter
        @source = source
      end

      # @return [Boolean]
      def alive? = !@source.nil? && @life.alive? && @target.wisp_alive?

      # @return [void]
      def cancel
        @source = nil
      end

      # @return [void]
      def refresh = @target.__send__(@setter, @source.call)
    end

    # @param target [Object]
    # @param properties [Hash{Symbol => Object}]
    # @param verb [Symbol] for messages
    # @yieldreturn [Life] the owner of any lambdas
    # @return [Object] the target
    def assign(target, properties, verb)
      properties.each do |name, value|
        setter = setter_for(target, name, verb)
        Wisp.locale.follow(target, name, value) if value.is_a?(String) && target.is_a?(Component)
        next target.__send__(setter, value) unless value.is_a?(Proc)

        life = yield
        link = Link.new(life, target, setter, value)
        link.refresh
        life.stage.links << link
        target.wisp_links[name] = link if target.is_a?(Component)
      end
      target
    end

    # @param target [Object]
    # @param name [Symbol]
    # @param verb [Symbol]
    # @return [Symbol]
    def setter_for(target, name, verb)
      setter = :"#{name}="
      return setter if target.respond_to?(setter)

      setters = target.methods.map(&:to_s).select { |method| method.end_with?("=") && method[0].between?("a", "z") }
      Mistakes.unknown("keyword", name, setters.map(&:chop).grep_v(/\Awisp_/).sort, verb.to_s)
    end
  end
end
