# Writes any bytes as plain letters, and reads them back.
module Base64
  extend self

  def encode64(bytes) = [bytes].pack("m")
  def decode64(text) = text.unpack1("m")
  def strict_encode64(bytes) = [bytes].pack("m0")

  def strict_decode64(text)
    bytes = decode64(text)
    raise ArgumentError, "invalid base64" unless strict_encode64(bytes) == text

    bytes
  end

  def urlsafe_encode64(bytes, padding: true)
    text = strict_encode64(bytes).tr("+/", "-_")
    padding ? text : text.delete("=")
  end

  def urlsafe_decode64(text)
    text += "=" * (-text.size % 4) unless text.end_with?("=")
    strict_decode64(text.tr("-_", "+/"))
  end
end
