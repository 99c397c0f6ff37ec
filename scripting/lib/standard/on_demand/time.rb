module Wisp
  # What the codes of `Time#strftime` stand for. Names are English.
  # @api private
  module TimeFormat
    MONTHS = %w[January February March April May June July August September October November December].freeze
    DAYS = %w[Sunday Monday Tuesday Wednesday Thursday Friday Saturday].freeze
    COMPOUNDS = {
      "F" => "%Y-%m-%d", "T" => "%H:%M:%S", "X" => "%H:%M:%S", "D" => "%m/%d/%y", "x" => "%m/%d/%y", "R" => "%H:%M",
      "r" => "%I:%M:%S %p", "c" => "%a %b %e %H:%M:%S %Y", "n" => "\n", "t" => "\t"
    }.freeze
    # The width, what fills it, and the number.
    NUMBERS = {
      "Y" => [1, "0", :year], "m" => [2, "0", :month], "d" => [2, "0", :day], "e" => [2, " ", :day],
      "j" => [3, "0", :yday], "H" => [2, "0", :hour], "k" => [2, " ", :hour], "M" => [2, "0", :min],
      "S" => [2, "0", :sec], "s" => [1, "0", :to_i], "w" => [1, "0", :wday],
      "y" => [2, "0", ->(time) { time.year % 100 }], "C" => [2, "0", ->(time) { time.year / 100 }],
      "I" => [2, "0", ->(time) { ((time.hour - 1) % 12) + 1 }], "l" => [2, " ", lambda { |time|
                                                                                  ((time.hour - 1) % 12) + 1
                                                                                }],
      "u" => [1, "0", ->(time) { ((time.wday - 1) % 7) + 1 }]
    }.freeze
    WORDS = {
      "B" => ->(time) { MONTHS[time.month - 1] }, "b" => ->(time) { MONTHS[time.month - 1][0, 3] },
      "A" => ->(time) { DAYS[time.wday] }, "a" => ->(time) { DAYS[time.wday][0, 3] },
      "p" => ->(time) { time.hour < 12 ? "AM" : "PM" }, "P" => ->(time) { time.hour < 12 ? "am" : "pm" },
      "Z" => :zone.to_proc, "%" => ->(_) { "%" }
    }.freeze
    FRACTION_DIGITS = { "L" => 3, "N" => 9 }.freeze

    class << self
      def fill(time, template)
        template.gsub(/%([-0^_:]*)(\d{0,3})([a-zA-Z%])/) do |whole|
          flags, width, code = $~.captures
          text = field(time, code, flags, width.empty? ? nil : width.to_i) || whole
          flags.include?("^") ? text.upcase : text
        end
      end

      private

      def field(time, code, flags, width)
        return number(time, code, flags, width) if NUMBERS.key?(code)
        return fraction(time, width || FRACTION_DIGITS[code]) if FRACTION_DIGITS.key?(code)
        return offset(time, flags.include?(":") ? ":" : "") if code == "z"

        text = COMPOUNDS.key?(code) ? fill(time, COMPOUNDS[code]) : WORDS[code]&.call(time)
        text&.rjust(width || 0)
      end

      def number(time, code, flags, width)
        usual_width, filler, reader = NUMBERS[code]
        digits = reader.to_proc.call(time).to_s
        return digits if flags.include?("-")

        filler = " " if flags.include?("_")
        digits.rjust(width || usual_width, flags.include?("0") ? "0" : filler)
      end

      def fraction(time, digits) = format("%06d", time.usec).ljust(digits, "0")[0, digits]

      def offset(time, separator)
        hours, minutes = (time.utc_offset.abs / 60).divmod(60)
        format("%s%02d%s%02d", time.utc_offset < 0 ? "-" : "+", hours, separator, minutes)
      end
    end
  end
end

# What `require "time"` adds.
class Time
  # Reads a date and an optional time, as in "2024-03-09", "2024-03-09 17:05" or "2024-03-09T17:05:00+01:00".
  def self.parse(text)
    date = /(\d{4})-(\d\d?)-(\d\d?)/
    clock = /[T ](\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?/
    found = text.strip.match(/\A#{date}#{clock}?\s*(Z|UTC|[+-]\d\d:?\d\d)?\z/)
    raise ArgumentError, "#{text.inspect} is not a time such as \"2024-03-09 17:05:00\"" unless found

    *fields, fraction, zone = found.captures
    fields = fields.map(&:to_i) << ("0#{fraction}".to_f * 1_000_000).round
    return local(*fields) unless zone

    hours, minutes = zone.scan(/\d\d/).map(&:to_i)
    return utc(*fields) unless hours

    (utc(*fields) - (((hours * 60) + minutes) * (zone.start_with?("-") ? -60 : 60))).localtime
  end

  def self.iso8601(text) = parse(text)
end
