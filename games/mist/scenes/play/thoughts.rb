# With the setting `show_thoughts`, draws what each hunter's solver looked at and the route that it chose.
module Thoughts
  private

  def draw_thoughts(canvas)
    return unless settings[:show_thoughts]

    world.all(:foe).select(&:awake?).each do |foe|
      color = foe.traits[:glow]
      foe.searched.each { |point| canvas.circle camera.to_screen(point), 3, outline: color }
      points = [foe.position, *foe.route].map { |point| camera.to_screen(point) }
      canvas.lines points, color: color if points.size > 1
      canvas.text t("solver.#{foe.solver}"), at: points.first + [0, 4], align: :center, color: color, outline: Look::INK
    end
  end
end
