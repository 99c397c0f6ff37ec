module Wisp
  # Compares pictures with their references. What it wants kept goes in a corner of the data folder, from which
  # `wisp test` takes it.
  # @api private
  module Screenshots
    extend self

    OUTBOX = ".screenshots".freeze
    PLAIN_NAME = /\A[\w-]{1,100}\z/
    BRIGHTEST = 255

    # Whether `--update-screenshots` was given.
    attr_accessor :updating

    # @return [String] in full for one of Wisp's own apps, whose names start at their own folder
    def outbox
      File.join(Native.places[:data], OUTBOX)
    rescue StateError
      OUTBOX
    end

    # @param name [String]
    # @param tolerance [Integer]
    # @param pixels [Integer]
    # @return [void]
    def check_arguments(name, tolerance, pixels)
      unless name.is_a?(String) && name.match?(PLAIN_NAME)
        raise ArgumentError, "a screenshot's name is made of letters, digits, _ and -, not #{Native.show(name)}"
      end

      unless tolerance.is_a?(Integer) && tolerance.between?(0, BRIGHTEST)
        Mistakes.wrong_type("tolerance:", "a whole number from 0 to #{BRIGHTEST}", tolerance)
      end
      Mistakes.wrong_type("pixels:", "a whole number, 0 or more", pixels) unless pixels.is_a?(Integer) && pixels >= 0
    end

    # @param file [String] the reference
    # @param picture [Image]
    # @param tolerance [Integer]
    # @param pixels [Integer]
    # @return [String, nil] what is wrong
    def compare(file, picture, tolerance, pixels)
      return "there is no reference #{file} yet" unless File.exist?(file)

      reference = Image.load(file)
      wanted, found = [reference, picture].map { |each| "#{each.width}×#{each.height}" }
      return "the picture is #{found}, but #{file} is #{wanted}" unless wanted == found

      count = Native.mark_differences(reference, picture, tolerance)
      return if count <= pixels

      reference.save("#{outbox}/difference.png")
      "the picture differs from #{file} in #{count} of its pixels, and may in #{pixels}"
    end

    # @param picture [Image] what a failed test saw
    # @return [void]
    def keep(picture) = picture.save("#{outbox}/last.png")

    # @return [void]
    def keep_last
      keep(Test.new.screenshot) unless Wisp.director.stages.empty? || File.exist?("#{outbox}/last.png")
    end
  end

  # What a test can claim of the picture.
  class Test
    # Claims that the game looks like screenshots/NAME.png, beside the test's file. `wisp test --update-screenshots`
    # writes that file.
    # @param name [String]
    # @param picture [Image, nil] to compare in place of the whole `screenshot`, such as a `crop` of it
    # @param tolerance [Integer] how far red, green and blue may be off, from 0 to 255, before a pixel differs
    # @param pixels [Integer] how many pixels may differ
    # @return [true]
    def assert_screenshot(name, picture = nil, tolerance: 8, pixels: 0)
      Screenshots.check_arguments(name, tolerance, pixels)
      picture ||= screenshot
      Mistakes.wrong_type("assert_screenshot: picture", "an Image", picture) unless picture.is_a?(Image)
      problem = Screenshots.compare("#{Wisp.tests.folder}screenshots/#{name}.png", picture, tolerance, pixels)
      return true unless problem

      if Screenshots.updating
        picture.save("#{Screenshots.outbox}/new/#{name}.png")
        return true
      end
      Screenshots.keep(picture)
      flunk "#{problem}. If the picture is right, keep it with `wisp test --update-screenshots`"
    end
  end
end
