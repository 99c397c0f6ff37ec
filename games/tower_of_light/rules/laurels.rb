# Which of the twelve heroes the player has won with. It is kept in the store.
module Laurels
  extend self

  # @param hero [Hero]
  # @return [void]
  def award(hero)
    store[:laurels] = all | [title(hero)]
  end

  # @param hero [Hero]
  # @return [Boolean]
  def won?(hero) = all.include?(title(hero))

  private

  def title(hero) = "#{hero.race} #{hero.calling}"

  # Anything but a list counts as none.
  def all = store[:laurels].is_a?(Array) ? store[:laurels] : []
end
