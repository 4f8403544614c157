# A stand-in for the gem, which colours nothing.
class String
  colours = %w[black red green yellow blue magenta cyan white]
  names = colours.flat_map { |colour| [colour, "light_#{colour}", "on_#{colour}"] }
  (names + %w[colorize bold italic underline]).each do |name|
    define_method(name) { |*_options| self }
  end
end
