# Runs clang-tidy on the files that have changed since they last passed:
#
#   ruby tests/lint/clang_tidy.rb BUILD_FOLDER FILES
#
# Nearly all of clang-tidy's time goes to library headers, so files that share their options are joined and checked as
# one. A file that a joint check complains of is checked again alone, and only that verdict on it is reported.
require "digest"
require "etc"
require "fileutils"
require "json"
require "open3"
require "shellwords"
require "tmpdir"

module ClangTidy
  Source = Struct.new(:file, :options, :text, :key)

  # The sources that the build compiles, each with a key that changes whenever the verdict on it could.
  class Project
    def initialize(build)
      @build = File.realpath(build)
      @texts = Hash.new { |texts, file| texts[file] = File.binread(file) }
      @rules = [`clang-tidy --version`[/.*version.*/], @texts[".clang-tidy"], @texts[__FILE__]]
      @commands = JSON.parse(File.read("#{@build}/compile_commands.json", encoding: "UTF-8")).to_h do |entry|
        [entry["file"].delete_prefix("#{Dir.pwd}/".force_encoding("UTF-8")), entry["command"]]
      end
    end

    def built?(file) = @commands.key?(file)

    # A header is checked as part of the sources that include it, so one of those is added if none was named.
    def sources_for(files)
      chosen, headers = files.partition { |file| built?(file) }
      headers.each do |header|
        user = (chosen + own_sources).find { |file| inputs_of(file).include?(header) }
        chosen |= [user].compact
      end
      chosen.map { |file| source(file) }
    end

    private

    def own_sources = @own_sources ||= @commands.keys.grep(%r{\A(engine|scripting|tests)/}).sort

    def source(file)
      words = @commands[file].shellsplit
      options = words[(words.index { |word| word.start_with?("-") })...words.index("-o")]
      portable = options.map { |option| option.gsub(@build, "BUILD").gsub(Dir.pwd, "ROOT") }
      key = Digest::SHA256.new
      [*@rules, file, *portable, *inputs_of(file).map(&@texts)].each { |part| key << part << "\0" }
      Source.new(file, options, @texts[file], key.hexdigest)
    end

    def inputs_of(file)
      inputs = [file]
      inputs.each { |input| inputs.concat(includes_of(input) - inputs) }
    end

    def includes_of(file)
      (@includes ||= {})[file] ||= @texts[file].scan(/^\s*#\s*include\s*["<]([^">]+)/).flatten.filter_map do |name|
        ["#{File.dirname(file)}/#{name}", name].find { |path| File.file?(path) }
      end
    end
  end

  # One pass over the sources that have no verdict yet.
  class Run
    COMMAND = %w[clang-tidy --quiet --config-file=.clang-tidy].freeze
    MOST_JOINED = 12
    PLACE = /\A\S.*:\d+:\d+: error: /
    JOINED_PLACE = %r{\A.*/joined\.cpp:(\d+):\d+: error: }
    NOT_COMPILED = "[clang-diagnostic-error]".freeze

    def initialize(cache)
      @cache = cache
      @findings = []
      FileUtils.mkdir_p(cache)
    end

    # Returns what clang-tidy found.
    def check(sources)
      changed = sources.reject { |source| File.exist?("#{@cache}/#{source.key}") }
      puts "#{changed.size} of #{sources.size} files to check"
      queue = Queue.new(groups_of(changed)).close
      Array.new(Etc.nprocessors) do
        Thread.new do
          while (group = queue.pop) do check_together(group) end
        end
      end.each(&:join)
      @findings.uniq { |finding| finding.lines.first }.sort
    end

    private

    def groups_of(sources)
      alike = sources.group_by { |source| [source.options, source.file.split("/").first(2)] }.values
      alike.flat_map { |all| all.each_slice(all.size.fdiv(all.size.fdiv(MOST_JOINED).ceil).ceil).to_a }
           .sort_by { |group| -group.size }
    end

    def check_together(group)
      return group.each { |source| check_alone(source) } if group.size < 2

      findings = tidy_joined(group)
      suspects = blamed(group, findings)
      if findings.any? { |finding| finding.include?(NOT_COMPILED) || !finding.match?(PLACE) }
        check_apart(group, suspects.empty? ? group : suspects)
      else
        settle(group - suspects, findings.grep_v(JOINED_PLACE))
        suspects.each { |source| check_alone(source) }
      end
    end

    # Two files that use the same private name do not compile as one.
    def check_apart(group, suspects)
      suspects.each { |source| check_alone(source) }
      check_together(group - suspects)
    end

    def check_alone(source) = settle([source], tidy(source.file, source.options))

    def settle(sources, findings)
      @findings.concat(findings)
      FileUtils.touch(sources.map { |source| "#{@cache}/#{source.key}" }) if findings.empty?
    end

    def tidy_joined(group)
      Dir.mktmpdir do |folder|
        File.binwrite("#{folder}/joined.cpp", group.map { |source| "#{source.text}\n" }.join)
        beside = group.flat_map { |source| ["-iquote", File.dirname(source.file)] }
        tidy("#{folder}/joined.cpp", group.first.options + beside)
      end
    end

    def blamed(group, findings)
      owners = group.flat_map { |source| [source] * (source.text.count("\n") + 1) }
      findings.filter_map { |finding| finding[JOINED_PLACE, 1]&.then { |line| owners[line.to_i - 1] } }.uniq
    end

    # Returns the findings, each with its notes.
    def tidy(file, options)
      output, errors, status = Open3.capture3(*COMMAND, file, "--", *options)
      return [] if status.success?
      return ["clang-tidy failed on #{file}: #{errors}"] if output.empty?

      output.force_encoding("UTF-8").scrub.lines.slice_before(PLACE).map(&:join)
    end
  end

  def self.cache_folder
    chosen, system = ENV.values_at("WISP_CACHE_DIR", "XDG_CACHE_HOME").map { |path| path unless path.to_s.empty? }
    "#{chosen || "#{system || "#{Dir.home}/.cache"}/wisp"}/clang-tidy"
  end

  def self.main(build, *files)
    project = Project.new(build)
    unbuilt = files.grep(%r{\A(engine|scripting|tests)/.*\.cpp\z}).reject { |file| project.built?(file) }
    findings = Run.new(cache_folder).check(project.sources_for(files))
    findings += unbuilt.map { |file| "#{file}: no target builds it, so it cannot be checked" }
    puts findings
    findings.empty?
  end
end

exit ClangTidy.main(*ARGV) if $0 == __FILE__
