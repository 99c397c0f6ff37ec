module Wisp
  # The components that a scene's setup made, by a path that is the same when it runs again, such as
  # "/Block hud 0/Text 1". A path names kinds and names, so it survives most edits of the scene.
  # @api private
  class Founders
    def initialize
      @by_path = {}
      @paths = {}
      @counts = Hash.new(0)
    end

    # @return [Hash{String => Component}] also those that have been removed
    attr_reader :by_path

    # @param component [Component]
    # @return [void]
    def note(component)
      path = component.parent ? path_for(component) : ""
      return unless path

      @paths[component] = path
      @by_path[path] = component
    end

    # @param component [Component]
    # @return [String, nil] nil for one that was added later
    def path_of(component) = @paths[component]

    # What is cleared is usually filled again, so its first children do not count as removed.
    # @param holder [Component]
    # @return [void]
    def forget_inside(holder)
      holder.descendants.each { |component| @by_path.delete(@paths.delete(component)) } if @paths.key?(holder)
    end

    private

    def path_for(component)
      outer = @paths[component.parent]
      return unless outer

      kind = component.class.name.to_s.split("::").last
      start = "#{outer}/#{[kind, component.name].compact.join(" ")}"
      "#{start} #{(@counts[start] += 1) - 1}"
    end
  end
end
