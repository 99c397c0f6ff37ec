module Remote
  # What follows `host` on the command line.
  class Options
    # What a word that is not understood raises.
    class Mistake < StandardError; end

    USAGE = <<~TEXT.freeze
      Usage: wisp run bluming_suns --headless -- host [OPTIONS]
      It resumes the hosted war in the data folder. If there is none, or it is over, it begins one.
        --new              begin one in any case, in its place
        --houses LIST      two to four of human, #{Tuning::HANDICAPS.keys.join(", ")} (human,human)
        --scenario         the solar system of 5200 AD, in place of a skirmish
        --world NAME       #{Worlds::ALL.keys.join(", ")}
        --size NAME        #{Tuning::MAP_SIZES.keys.join(", ")}
        --seed N           the same seed gives the same war
        --address IP       #{Terms::EVERYWHERE} lets other computers in (#{Terms::LOOPBACK})
        --port N           0 takes any that is free (#{Protocol::PORT})
        --turn-seconds N   end a turn that takes longer; 0 for no limit (0)
    TEXT
    SEEDS = (0..999_999_999)
    TURN_SECONDS = (0..604_800)
    HOUSES = (2..Tuning::HOUSES.size)

    # @param words [Array<String>]
    # @raise [Mistake]
    def initialize(words)
      @words = words.flat_map { |word| word.start_with?("--") ? word.split("=", 2) : word }
      @choices = { seed: rand(SEEDS), houses: [:human, :human] }
      @terms = {}
      raise Mistake, 'the only command is "host"' unless @words.shift == "host"

      read(@words.shift) until @words.empty?
      raise Mistake, "the scenario has no --world or --size" if @scenario && @choices.slice(:world, :size).any?
    end

    # @return [Boolean] whether a saved war is to be replaced
    def new? = @new == true

    # @return [War]
    def war = (@scenario ? Scenario : Skirmish).new(**@choices).start

    # @param terms [Terms]
    # @return [Terms] with the changes that were asked for
    def amend(terms) = terms.with(**@terms)

    private

    def read(option)
      case option
      when "--new" then @new = true
      when "--scenario" then @scenario = true
      when "--houses" then @choices[:houses] = houses(value(option))
      when "--world" then @choices[:world] = one_of(Worlds::ALL.keys, value(option))
      when "--size" then @choices[:size] = one_of(Tuning::MAP_SIZES.keys, value(option))
      when "--seed" then @choices[:seed] = number(option, SEEDS)
      else read_term(option)
      end
    end

    def read_term(option)
      case option
      when "--address" then @terms[:address] = value(option)
      when "--port" then @terms[:port] = number(option, Terms::PORTS)
      when "--turn-seconds" then @terms[:turn_seconds] = number(option, TURN_SECONDS).nonzero?
      else raise Mistake, "there is no option #{option}"
      end
    end

    def value(option) = @words.shift || raise(Mistake, "#{option} needs a value")

    def number(option, range)
      text = value(option)
      return text.to_i if text.match?(/\A\d{1,9}\z/) && range.cover?(text.to_i)

      raise Mistake, "#{option} is a whole number from #{range.first} to #{range.last}, not #{text}"
    end

    def one_of(names, text)
      names.find { |name| name.to_s == text } || raise(Mistake, "\"#{text}\" is not one of #{names.join(", ")}")
    end

    def houses(text)
      roles = text.split(",").map { |role| one_of([:human, *Tuning::HANDICAPS.keys], role.strip) }
      return roles if HOUSES.cover?(roles.size) && roles.include?(:human)

      raise Mistake, "--houses takes from #{HOUSES.first} to #{HOUSES.last} names, and one at least must be human"
    end
  end
end
