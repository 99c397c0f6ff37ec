# The rules, which need no window:  require_relative "rules/all"
require_relative "plain"
%w[tuning unit_types terrain worlds].each { |name| require_relative "../content/#{name}" }
%w[records tile planet stack selection sight surface state view history mutator mutators/players mutators/places
   mutators/units battle odds route march conquest economy power turns orders seat war save_file generation/geography
   generation/populator generation/skirmish ai/survey ai/quartermaster ai/captain ai/general].each do |name|
  require_relative name
end
