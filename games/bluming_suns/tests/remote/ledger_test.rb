require_relative "../field"
require_relative "table"

def database = Database.open(:hosted)
def march(y) = { type: :march, units: [1], steps: [{ kind: :move, cell: [2, y] }] }
def duel = Table.new(self, Field.war(units: [[1, :legion, [2, 2]], [2, :legion, [2, 6]]]))

def load_fixture
  File.read("tests/remote/hosted_version_1.sql").split(";\n").each { |statement| database.query(statement) }
end

test "a restarted host has every order that it answered, and the same tokens" do
  table = duel
  tokens = table.host.tokens
  [[1, march(3)], [1, march(4)], [1, { type: :end_turn }], [2, { type: :sentry, units: [2] }]].each do |player, order|
    assert_equal :accepted, table.join(player).order(order)[:type]
    before = [table.war.state.digest, table.war.history.size, table.war.seats.map(&:recap)]
    table.restart
    assert_equal before, [table.war.state.digest, table.war.history.size, table.war.seats.map(&:recap)]
  end
  assert_equal tokens, table.host.tokens
end

test "a host that stops in the computer's turn takes back nothing that was seen of it" do
  table = Table.new(self, Skirmish.new(seed: 3, houses: [:human, :baron, :baron, :baron]).start)
  table.join(1).write({ type: :order, id: 1, order: { type: :end_turn } })
  table.await { table.war.state.current > 2 }
  before = table.war.state.digest
  assert_equal before, Remote::Ledger.new.read.first.state.digest
  table.restart
  table.await { table.war.state.turn == 2 }
end

test "a hosted war of version 1 opens, with its journal" do
  load_fixture
  war, terms = Remote::Ledger.new.read
  assert_equal [[2, 4], 4747, 2], [war.state.unit(1).cell, terms.port, terms.tokens.size]
end

{ "UPDATE hosting SET version = 2" => "newer", "DELETE FROM hosting" => "damaged", "DROP TABLE journal" => "damaged",
  "UPDATE hosting SET data = '{}'" => "damaged", "UPDATE journal SET player = 2" => "damaged",
  "UPDATE hosting SET data = json_set(data, '$.tokens[0]', '')" => "damaged",
  "DELETE FROM journal WHERE step = (SELECT min(step) FROM journal)" => "damaged" }.each do |harm, verdict|
  test "after #{harm}, it is #{verdict}" do
    load_fixture
    database.query(harm)
    assert_raises(SaveFile::Unreadable, verdict) { Remote::Ledger.new.read }
  end
end

test "a new war replaces a file that is no database" do
  File.write("databases/hosted.db", "not a database " * 100)
  assert_raises(SaveFile::Unreadable, "damaged") { Remote::Ledger.new.read }
  assert_equal duel.war.state.digest, Remote::Ledger.new.read.first.state.digest
end

test "when the disk fails the war goes on, and it is saved whole once it can be" do
  table = duel
  caller = table.join(1)
  Remote::Ledger.define_method(:note) { |_entries| raise Wisp::FileError, "the disk is full" }
  assert_equal :accepted, caller.order(march(3))[:type]
  assert_equal "the disk is full", table.host.trouble
  caller.order(march(4))
  assert_equal [nil, table.war.state.digest], [table.host.trouble, Remote::Ledger.new.read.first.state.digest]
end
