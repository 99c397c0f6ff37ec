# Play over WebSockets. PROTOCOL.md describes the messages.
%w[
  protocol reader token terms snapshot rulebook ledger referee guest host replica link remote_seat remote_war options
  scenes/roster scenes/remote_menu scenes/host_setup scenes/lobby scenes/join scenes/remote_planetside
  scenes/remote_pause scenes/headless_host
].each { |name| require_relative name }
