require:
  - ./tests/lint/yard_types.rb

AllCops:
  TargetRubyVersion: 3.1
  NewCops: disable
  SuggestExtensions: false
  Exclude:
    - "scripting/stubs/*" # written by ./dev docs

Wisp/YardTypes:
  Exclude:
    - "**/tests/**/*"
    - "docs/tools/{screenshots,lesson_poses}.rb" # scripts, whose methods nothing else calls
    - "cmake/mruby/core_ext/**/*" # Ruby's own methods, which Ruby documents
    - "scripting/lib/standard/**/*" # the same

Style/CaseEquality:
  Exclude:
    - "scripting/lib/standard/**/*" # `grep_v` and the like are defined by it

Style/Documentation:
  Exclude:
    - "**/tests/**/*"

# Size

Layout/LineLength:
  Max: 120
Metrics/AbcSize:
  Max: 30
  CountRepeatedAttributes: false
Metrics/BlockLength:
  Max: 30
  AllowedMethods: [game, menu_scene, prefab, scene, test, world]
Metrics/ClassLength:
  Max: 200
  CountAsOne: [array, hash, heredoc]
Metrics/ModuleLength:
  Max: 200
  CountAsOne: [array, hash, heredoc]
Metrics/MethodLength:
  Max: 20
  CountAsOne: [array, hash, heredoc]
Metrics/CyclomaticComplexity:
  Max: 10
Metrics/PerceivedComplexity:
  Max: 11
Metrics/ParameterLists:
  CountKeywordArgs: false

# Ruby that a beginner can read

Style/StringLiterals:
  EnforcedStyle: double_quotes
Style/StringLiteralsInInterpolation:
  EnforcedStyle: double_quotes
Style/SymbolArray:
  EnforcedStyle: brackets
Style/WordArray: # ["a", "b"] and %w[a b] both have their place
  Enabled: false
Style/NumericPredicate: # x < 0
  Enabled: false
Style/ParallelAssignment: # x, y = 3, 4
  Enabled: false
Style/FormatStringToken: # format("%d of %d", done, total)
  Enabled: false
Style/HashSyntax:
  EnforcedShorthandSyntax: never
Style/Semicolon: # sequence { wait 1; destroy }
  AllowAsExpressionSeparator: true
Naming/MethodParameterName: # x, y, dt
  MinNameLength: 1
Naming/VariableNumber: # names of keys, tiles and levels
  CheckSymbols: false

Lint/UnusedBlockArgument:
  Exclude:
    - "docs/course/*/starter.rb" # the student's lines will use them
Lint/UselessAssignment:
  Exclude:
    - "docs/course/*/starter.rb" # the same
Style/ConditionalAssignment:
  Exclude:
    - "docs/course/*/solution.rb" # a first `if` has a whole statement in each branch

# These would suggest what mruby lacks

Style/FrozenStringLiteralComment:
  Enabled: false
Style/ModuleFunction: # a bare module_function
  EnforcedStyle: extend_self
Style/SpecialGlobalVars: # the English library
  EnforcedStyle: use_perl_names
Style/GlobalStdStream:
  Enabled: false
Style/StderrPuts:
  Enabled: false
Lint/IneffectiveAccessModifier: # private_class_method
  Enabled: false
