# The rules, which need no window:  require_relative "rules/all"
require_relative "plain"
%w[tuning unit_types space_types terrain worlds sol estates].each { |name| require_relative "../content/#{name}" }
%w[
  records tile planet stack selection sight surface state view history mutator
  mutators/players mutators/places mutators/units mutators/space mutators/scenario
  battle clash odds route march conquest economy power turns
  space/sky space/hold space/approach space/voyage space/stevedore space/descent space/space_orders space/space_commands
  scenario/hearts scenario/regency scenario/scorching scenario/exodus scenario/chronicle
  orders seat war save_file
  generation/geography generation/populator generation/founding generation/skirmish generation/scenario
  ai/survey ai/quartermaster ai/captain ai/strategy ai/pilot ai/steward ai/admiral ai/general
].each { |name| require_relative name }
