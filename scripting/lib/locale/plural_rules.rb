module Wisp
  # Which form of a phrase goes with a number, after Unicode's CLDR. A language that is not listed counts as English.
  # @api private
  module PluralRules
    extend self

    FORMS = %w[zero one two few many other].freeze
    FAMILIES = {
      invariant: %w[id ja km ko lo ms my th vi yue zh], french: %w[fr hy pt], hindi: %w[am bn fa gu hi kn zu],
      russian: %w[be ru uk], croatian: %w[bs hr sr], polish: %w[pl], czech: %w[cs sk], slovene: %w[sl],
      lithuanian: %w[lt], latvian: %w[lv], romanian: %w[ro], icelandic: %w[is mk], hebrew: %w[he], arabic: %w[ar]
    }.freeze

    # @param language [Symbol] such as :pl or :pt_BR
    # @return [Symbol] for `form`
    def family_of(language)
      return :english if language == :pt_PT

      base = language.to_s.split("_").first
      FAMILIES.keys.find { |family| FAMILIES[family].include?(base) } || :english
    end

    # @param family [Symbol]
    # @param count [Numeric]
    # @return [String] one of FORMS
    def form(family, count)
      return "other" unless count.to_f.finite?
      return fraction(family, count.abs) unless count == count.floor

      __send__(family, count.abs.floor)
    end

    private

    def fraction(family, count)
      return "one" if (family == :french && count < 2) || (family == :hindi && count < 1)

      { czech: "many", lithuanian: "many", romanian: "few", slovene: "few" }.fetch(family, "other")
    end

    def invariant(_count) = "other"
    def english(count) = count == 1 ? "one" : "other"
    def french(count) = count <= 1 ? "one" : "other"
    alias hindi french
    def icelandic(count) = ends_in?(count, 1..1) ? "one" : "other"
    def hebrew(count) = count == 2 ? "two" : english(count)
    def czech(count) = count.between?(2, 4) ? "few" : english(count)
    def slovene(count) = { 1 => "one", 2 => "two", 3 => "few", 4 => "few" }.fetch(count % 100, "other")
    def croatian(count) = ends_in?(count, 2..4) ? "few" : icelandic(count)
    def lithuanian(count) = ends_in?(count, 2..9) ? "few" : icelandic(count)
    def latvian(count) = ends_in?(count, 1..9) ? icelandic(count) : "zero"
    def romanian(count) = count != 1 && (count.zero? || (count % 100).between?(1, 19)) ? "few" : english(count)
    def russian(count) = ends_in?(count, 1..4) ? croatian(count) : "many"

    def polish(count)
      return "one" if count == 1

      ends_in?(count, 2..4) ? "few" : "many"
    end

    def arabic(count)
      return FORMS[count] if count <= 2

      case count % 100
      when 3..10 then "few"
      when 11..99 then "many"
      else "other"
      end
    end

    # Eleven to nineteen do not go by their last digit.
    def ends_in?(count, digits) = digits.cover?(count % 10) && !(count % 100).between?(11, 19)
  end
end
