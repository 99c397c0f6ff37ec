module Wisp
  # The predefined scene :confirm_dialog. It pops with true or false.
  # @api private
  class ConfirmDialog < Scene
    # The widest that the question gets, in multiples of the font's size.
    WIDEST = 24

    SCENES.predefine(:confirm_dialog, self)

    # @param question [String]
    # @param yes [String]
    # @param no [String]
    # @return [void]
    def setup(question:, yes:, no:)
      theme = Wisp.theme
      block fill: true, color: theme[:backdrop]
      panel anchor: :center, align: :center, gap: theme[:gap] * 2 do |window|
        widest = [theme[:size] * WIDEST, canvas_size.x - (window.padding.x * 2) - (theme[:gap] * 2)].min
        text question, wrap: [widest, 1].max, align: :center, **theme.lettering
        menu layout: :row do
          item(yes) { answer true }
          item(no, focused: true) { answer false }
        end
      end
      on(:press, :cancel, :escape) { answer false }
    end

    private

    # Two presses in one frame must not pop two scenes.
    def answer(agreed)
      pop agreed unless @wisp_answered
      @wisp_answered = true
    end
  end

  # The verb.
  module Builders
    # Pauses the scene under a question. The focus starts on "No", and :cancel means no.
    # @param question [String]
    # @param yes [String] what the buttons say
    # @param no [String]
    # @yield once the dialog has closed, if the answer was yes
    # @return [nil]
    def confirm(question, yes: t("wisp.yes"), no: t("wisp.no"), &action)
      raise ArgumentError, "confirm needs a block, which is run if the answer is yes" unless action

      push :confirm_dialog, question: question.to_s, yes: yes.to_s, no: no.to_s
      root.on(:resume, once: true) { |agreed| action.call if agreed == true }
      nil
    end
  end
end
