module Reference
  # Reads the methods that are written in C++ from their declarations.
  module Bindings
    extend self

    # @param declared [Array<Hash>]
    # @param owners [Hash{String => Owner}]
    # @return [void]
    def read(declared, owners)
      declared.reject { |info| info[:owner] == "Wisp::Native" }.each do |info|
        owner = owners[info[:owner]]
        owner.description = info[:description]
        methods = info[:methods].reject { |method| method[:description].empty? }
        owner.listed.concat(methods.filter_map { |method| entry_for(method, methods) })
      end
    end

    private

    # A property is one entry, under its reader's name.
    def entry_for(method, siblings)
      name = method[:name]
      return if name.end_with?("=") && siblings.any? { |other| property?(other, method) }

      setter = siblings.find { |other| property?(method, other) }
      parameters = (setter || method)[:parameters].map { |parameter| parameter_for(parameter) }
      Entry.new(name: name, on_class: method[:on_class], signature: signature_of(method, setter),
                description: method[:description], parameters: setter ? [] : parameters,
                result: setter ? parameters.first.type : method[:result])
    end

    def property?(reader, setter)
      setter[:name] == "#{reader[:name]}=" && setter[:description] == reader[:description]
    end

    def signature_of(method, setter)
      return "#{method[:name]}, #{setter[:name]}" if setter

      listed = method[:parameters].map { |parameter| written(parameter) }
      listed.empty? ? method[:name] : "#{method[:name]}(#{listed.join(", ")})"
    end

    def written(parameter)
      default = parameter[:default].is_a?(String) ? ":#{parameter[:default]}" : parameter[:default].inspect
      return "#{parameter[:name]}:#{" #{default}" if parameter[:optional]}" if parameter[:keyword]

      "#{parameter[:name]}#{" = #{default}" if parameter[:optional]}"
    end

    def parameter_for(parameter)
      limits = parameter.values_at(:least, :most).map { |limit| limit && format("%g", limit) }
      Parameter.new(parameter[:name], "#{parameter[:type]}#{" (#{limits.join("..")})" if limits.any?}", "")
    end
  end
end
