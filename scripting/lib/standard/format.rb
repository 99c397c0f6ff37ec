module Wisp
  # mruby's `format` pads text by bytes, and gets some digits of floats wrong. This takes a template apart, and leaves
  # mruby only the directives that it gets right.
  # @api private
  module Format
    Directive = Struct.new(:text, :name, :flags, :width, :precision, :kind)
    MOST_KEPT = 500

    @kept = {}

    class << self
      def fill(template, values)
        pieces = @kept[template]
        pieces = keep(template) if pieces.nil? && template.is_a?(String)
        return wisp_format(template, *values) unless pieces

        result = ""
        pieces.each do |piece|
          next result << piece if piece.is_a?(String)
          raise ArgumentError, "too few arguments" if values.empty?

          result << written(piece, piece.name ? named(values, piece.name) : values.shift)
        end
        result
      end

      private

      def named(values, name)
        values.first.is_a?(Hash) ? values.first.fetch(name) : raise(ArgumentError, "one hash required")
      end

      def keep(template)
        @kept.clear if @kept.size > MOST_KEPT
        @kept[template] = (template.valid_encoding? && take_apart(template.wisp_frozen)) || false
      end

      # Gives nil for a template that is better left to mruby whole. It leaves $~ alone.
      def take_apart(template)
        pattern = /\G(?:([^%]+)|%(%)|%(?:<(\w+)>)?([-+ 0#]*)(\d{0,3})(?:\.(\d{1,3}))?([a-zA-Z]))/
        pieces = []
        from = 0
        while from < template.bytesize
          found = pattern.wisp_search(template, from)
          return nil unless found

          pieces << (found[1] || found[2] || directive(*found.captures.drop(2)))
          from = found.wisp_next_start
        end
        pieces if pieces.any? { |piece| piece.is_a?(Directive) && needs_care?(piece) }
      end

      def directive(name, flags, width, precision, kind)
        text = "%#{flags}#{width}#{".#{precision}" if precision}#{kind}"
        Directive.new(text, name&.to_sym, flags, width.to_i, precision&.to_i, kind)
      end

      def needs_care?(directive) = "scfeEgG".include?(directive.kind) && directive.text != "%s"

      def written(directive, value)
        case directive.kind
        when "s" then padded(directive, directive.precision ? value.to_s[0, directive.precision] : value.to_s)
        when "c" then padded(directive, value.is_a?(Integer) ? [value].pack("U") : value.to_s[0, 1])
        when "f", "e", "E", "g", "G" then Native.format_float(directive.text,
                                                              wisp_float(value)) || wisp_format(directive.text, value)
        else wisp_format(directive.text, value)
        end
      end

      def padded(directive,
                 text) = directive.flags.include?("-") ? text.ljust(directive.width) : text.rjust(directive.width)
    end
  end
end

# (see Wisp::Format)
module Kernel
  # @api private
  alias wisp_format format
  def format(template, *values) = Wisp::Format.fill(template, values)
  alias sprintf format
end
