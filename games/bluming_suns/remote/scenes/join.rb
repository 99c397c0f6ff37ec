# Asks for a host's address and a seat's token, and joins that war. Both are remembered, for coming back.
class Join < Scene
  include Style

  WIDTH = 560
  FIELD_WIDTH = 380

  transient :@link

  # @return [void]
  def setup
    @address = settings[:join_address]
    @token = settings[:join_token]
    Backdrop.add_to(self)
    window t("remote.join.title"), veil: false do
      words t("remote.join.about"), wrap: WIDTH, align: :center
      menu width: WIDTH do
        build_fields
        block(height: 44) { words -> { @outcome || "" }, wrap: WIDTH, align: :center, anchor: :center, size: 15 }
        row gap: 8, align: :stretch do
          item(:join, t("remote.join.go"), grow: true, focused: !@token.empty?) { connect }
          item(t("common.back")) { give_up }
        end
      end
    end
    on(:press, :cancel) { give_up }
  end

  # @param _seconds [Float]
  # @return [void]
  def update(_seconds)
    return complain(@link.failure) if @link&.failure
    return unless @link&.seated?

    settings[:join_address] = @address
    settings[:join_token] = @token
    go :remote_planetside, war: Remote::RemoteWar.new(@link)
    @link = nil
  end

  private

  def build_fields
    shape = { field_width: FIELD_WIDTH, max_length: 80, submit: ->(_text) { connect } }
    text_input(:address, t("remote.join.address"), value: @address, **shape) { |text| @address = text }
    text_input(:token, t("remote.join.token"), value: @token, placeholder: "XXXX-XXXX-XXXX", focused: @token.empty?,
                                               **shape) { |text| @token = text }
  end

  def url
    address = @address.strip
    address.match?(%r{:\d+/?\z}) ? address : "#{address}:#{Remote::Protocol::PORT}"
  end

  def connect
    @link&.close
    return complain(:no_token) if @token.strip.empty?

    @link = Remote::Link.new(url, @token)
    @outcome = t("remote.join.calling")
  rescue ArgumentError
    complain(:bad_address)
  end

  def complain(failure)
    @link = nil
    @outcome = "[color=#{Look::BAD}]#{t("remote.failures.#{failure}")}[/color]"
    sound :refuse
  end

  def give_up
    @link&.close
    go :remote_menu
  end
end
