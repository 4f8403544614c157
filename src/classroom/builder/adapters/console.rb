# Runs before a learner's console program in Ruby. Its pauses take no time.
$LOAD_PATH.push(__dir__, '.', 'lib', '..', '../lib')

module Kernel
  def sleep(_seconds = 0)
    0
  end
end
