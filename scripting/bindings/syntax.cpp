// mruby's own parser, for scripting/lib/review: a file's syntax tree as Wisp::Review::Node objects, or its first error.
#include "scripting/vm/mruby.hpp"

#include <mruby/compile.h>

#include <bit>

#include "engine/core/finally.hpp"
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

/// The parser's tree is made of Lisp's pairs. The first of each node is one of these, in the order of the compiler's
/// node.h, which mruby does not install.
// clang-format off
enum class Tag : std::intptr_t {
  method, scope, block, if_else, case_of, when, while_loop, until_loop, iter, for_loop, leave, next, redo, retry, begin,
  rescue, ensure, both, either, negation, multi_assign, assign, cdecl_, cvasgn, cvdecl, op_assign, call, safe_call,
  self_call, super, bare_super, array, zarray, hash, keywords, give_back, yield, local, dvar, global, ivar, constant,
  class_variable, numbered, nth_ref, back_ref, match, integer, real, negate, lambda, symbol, string, template_string,
  xstr, dxstr, regx, dregx, dregx_once, parameter, args_tail, kw_arg, kw_rest, splat, to_ary, svalue, block_pass, def,
  singleton_def, alias, undef, class_def, module_def, singleton_class, scoped_constant, top_constant, range,
  open_range, self, nil, yes, no, defined, postexe, template_symbol, heredoc, delimiter, words, symbols
};
// clang-format on

using Cons = const mrb_ast_node*;

std::intptr_t number_in(Cons cell) { return std::bit_cast<std::intptr_t>(cell); }
mrb_value name_in(Cons cell) { return mrb_symbol_value(static_cast<mrb_sym>(number_in(cell))); }
Cons first(Cons list) { return list != nullptr ? list->car : nullptr; }
Cons rest(Cons list) { return list != nullptr ? list->cdr : nullptr; }
Cons second(Cons list) { return first(rest(list)); }
Cons third(Cons list) { return second(rest(list)); }

// NOLINTBEGIN(misc-no-recursion): a tree, whose depth is limited
class TreeMaker {
public:
  TreeMaker(mrb_state* mrb, RClass* node_class, mrb_value index) : mrb_(mrb), node_class_(node_class), index_(index) {}

  mrb_value file(Cons tree, mrb_value name) {
    // Nothing that is made here is garbage, so looking for some would only take time.
    const bool was_disabled = mrb_->gc.disabled;
    const Finally resume_collecting([&] { mrb_->gc.disabled = was_disabled; });
    mrb_->gc.disabled = true;
    const Made outside{.children = mrb_ary_new(mrb_)};
    Made root = open(outside, "file", 1, name);
    enter_scope(root, second(tree));
    add(root, rest(rest(tree)));
    return root.node;
  }

private:
  static constexpr int deepest = 300;

  struct Made {
    mrb_value node = mrb_nil_value();
    mrb_value children = mrb_nil_value();
    mrb_value scope = mrb_nil_value(); ///< of its children
    int line = 0;
    int depth = 0;
  };

  mrb_value entry(mrb_value hash, mrb_value key, mrb_value (*make)(mrb_state*)) {
    mrb_value found = mrb_hash_get(mrb_, hash, key);
    if (mrb_nil_p(found)) mrb_hash_set(mrb_, hash, key, found = make(mrb_));
    return found;
  }

  /// Adds a node to its parent, and to the index, as `index[type][name] << node`.
  Made open(const Made& parent, const char* type, int line, mrb_value name = mrb_nil_value()) {
    const mrb_value node = mrb_obj_value(mrb_obj_alloc(mrb_, MRB_TT_OBJECT, node_class_));
    mrb_sym& symbol = types_[type];
    if (symbol == 0) symbol = mrb_intern_cstr(mrb_, type);
    const mrb_value kind = mrb_symbol_value(symbol);
    const Made made{node, mrb_ary_new(mrb_), parent.scope, line, parent.depth + 1};
    mrb_ary_push(mrb_, parent.children, node);
    mrb_iv_set(mrb_, node, type_, kind);
    mrb_iv_set(mrb_, node, name_, name);
    mrb_iv_set(mrb_, node, line_, mrb_fixnum_value(line));
    mrb_iv_set(mrb_, node, parent_, parent.node);
    mrb_iv_set(mrb_, node, scope_, parent.scope);
    mrb_iv_set(mrb_, node, children_, made.children);
    mrb_ary_push(mrb_, entry(entry(index_, kind, mrb_hash_new), name, mrb_ary_new), node);
    return made;
  }

  void enter_scope(Made& made, Cons locals) {
    made.scope = made.node;
    const mrb_value names = mrb_ary_new(mrb_);
    for (; locals != nullptr; locals = locals->cdr) {
      if (locals->car != nullptr) mrb_ary_push(mrb_, names, name_in(locals->car));
    }
    mrb_iv_set(mrb_, made.node, locals_, names);
  }

  /// A missing part is nil, so that the others keep their positions.
  void add(Made& parent, Cons tree) {
    if (tree == nullptr || parent.depth > deepest) return mrb_ary_push(mrb_, parent.children, mrb_nil_value());
    const int arena = mrb_gc_arena_save(mrb_);
    const Made made = convert(parent, static_cast<Tag>(number_in(tree->car)), tree->cdr, tree->lineno);
    // The parser dates a node by where it ends.
    mrb_iv_set(mrb_, made.node, line_, mrb_fixnum_value(made.line));
    parent.line = std::min(parent.line, made.line);
    mrb_gc_arena_restore(mrb_, arena);
  }

  Made with(Made made, std::initializer_list<Cons> trees, Cons list = nullptr) {
    for (const Cons tree : trees) add(made, tree);
    for (; list != nullptr; list = list->cdr) add(made, list->car);
    return made;
  }

  /// Its children are the receiver, the block and the arguments.
  Made call(const Made& made, Cons receiver, Cons arguments) {
    const Made whole = with(made, {receiver, rest(rest(arguments))}, first(arguments));
    return second(arguments) != nullptr ? with(whole, {second(arguments)}) : whole;
  }

  Made pairs(Made made, Cons list) {
    for (; list != nullptr; list = list->cdr) made = with(made, {list->car->car, list->car->cdr});
    return made;
  }

  /// Its children are the body, and the parameters with their default values.
  Made routine(Made made, Cons locals, Cons parameters, Cons body) {
    enter_scope(made, locals);
    made = with(made, {body}, first(parameters));
    for (Cons optional = second(parameters); optional != nullptr; optional = optional->cdr) {
      with(open(made, "parameter", made.line, name_in(optional->car->car)), {optional->car->cdr});
    }
    if (number_in(third(parameters)) > 0) open(made, "parameter", made.line, name_in(third(parameters)));
    const Cons after = rest(rest(rest(parameters)));
    return with(with(made, {}, first(after)), {}, second(rest(after)));
  }

  /// Its children are what it is inside, its superclass and its body.
  Made container(Made made, Cons outer, Cons superclass, Cons contents) {
    made = with(made, {number_in(outer) > 1 ? outer : nullptr, superclass});
    enter_scope(made, first(contents));
    return with(made, {rest(contents)});
  }

  Made targets(const Made& made, Cons list) {
    const Made front = with(with(made, {}, first(list)), {}, third(list));
    return number_in(second(list)) > 0 ? with(front, {second(list)}) : front;
  }

  Made branches(Made made, Cons list) {
    for (; list != nullptr; list = list->cdr) made = with(with(made, {}, list->car->car), {list->car->cdr});
    return made;
  }

  Made rescues(Made made, Cons list) {
    for (; list != nullptr; list = list->cdr) made = with(with(made, {}, first(list->car)), {}, rest(list->car));
    return made;
  }

  Made convert(const Made& parent, Tag tag, Cons data, int line) {
    const auto node = [&](const char* type) { return open(parent, type, line); };
    const auto named = [&](const char* type, Cons name) { return open(parent, type, line, name_in(name)); };
    const auto spelt = [&](const char* type, Cons letters) {
      return open(parent, type, line, mrb_str_new_cstr(mrb_, std::bit_cast<const char*>(letters)));
    };
    switch (tag) {
      case Tag::call:
      case Tag::safe_call:
      case Tag::self_call: return call(named("call", second(data)), first(data), third(data));
      case Tag::super:
      case Tag::bare_super: return call(node("super"), nullptr, data);
      case Tag::block: return routine(node("block"), first(data), second(data), third(data));
      case Tag::lambda: return routine(node("lambda"), first(data), second(data), third(data));
      case Tag::def: return routine(named("def", first(data)), second(data), third(data), third(rest(data)));
      case Tag::singleton_def:
        return routine(named("class_method", second(data)), third(data), third(rest(data)), third(rest(rest(data))));
      case Tag::class_def: return container(named("class", data->car->cdr), data->car->car, second(data), third(data));
      case Tag::module_def: return container(named("class", data->car->cdr), data->car->car, nullptr, second(data));
      case Tag::singleton_class: return container(node("singleton_class"), first(data), nullptr, second(data));
      case Tag::assign: return with(node("assign"), {data->car, data->cdr});
      case Tag::op_assign: return with(named("op_assign", second(data)), {first(data), third(data)});
      case Tag::multi_assign: return with(targets(node("multi_assign"), data->car), {data->cdr});
      case Tag::for_loop: return with(targets(node("for"), first(data)), {second(data), third(data)});
      case Tag::begin: return with(node("statements"), {}, data);
      case Tag::if_else: return with(node("if"), {}, data);
      case Tag::case_of: return branches(with(node("case"), {first(data)}), rest(data));
      case Tag::while_loop:
      case Tag::until_loop: return with(node("while"), {data->car, data->cdr});
      case Tag::both:
      case Tag::either: return with(node("logic"), {data->car, data->cdr});
      case Tag::range:
      case Tag::open_range: return with(node("range"), {data->car, data->cdr});
      case Tag::rescue: return with(rescues(with(node("rescue"), {first(data)}), second(data)), {third(data)});
      case Tag::ensure: return with(node("ensure"), {data->car, data->cdr->cdr});
      case Tag::leave:
      case Tag::next:
      case Tag::give_back: return with(node("jump"), {data});
      case Tag::yield: return with(node("yield"), {}, data);
      case Tag::splat: return with(node("splat"), {data});
      case Tag::block_pass: return with(node("block_pass"), {data});
      case Tag::negate: return with(node("negate"), {data});
      case Tag::array: return with(node("array"), {}, data);
      case Tag::words:
      case Tag::symbols: return with(node("words"), {}, data);
      case Tag::hash:
      case Tag::keywords: return pairs(node("hash"), data);
      case Tag::template_string: return with(node("template"), {}, data);
      case Tag::dregx: return with(node("template"), {}, data->car);
      case Tag::heredoc: return with(node("template"), {}, std::bit_cast<const mrb_parser_heredoc_info*>(data)->doc);
      case Tag::template_symbol: return with(node("template_symbol"), {data});
      case Tag::string: return spelt("string", data->car);
      case Tag::integer: return spelt("integer", data->car);
      case Tag::real: return spelt("float", data);
      case Tag::symbol: return named("symbol", data);
      case Tag::local: return named("local", data);
      case Tag::ivar: return named("ivar", data);
      case Tag::global: return named("global", data);
      case Tag::constant:
      case Tag::top_constant: return named("constant", data);
      case Tag::scoped_constant: return with(named("constant", data->cdr), {data->car});
      case Tag::parameter: return named("parameter", data);
      case Tag::kw_arg: return with(named("parameter", first(data)), {second(data)});
      case Tag::alias: return named("alias", data->car);
      case Tag::self: return node("self");
      case Tag::nil: return node("nil");
      case Tag::yes:
      case Tag::no: return node("boolean");
      default: return node("other");
    }
  }

  mrb_state* mrb_;
  RClass* node_class_;
  mrb_value index_;
  std::unordered_map<std::string_view, mrb_sym> types_; ///< mruby is slow to look a symbol up
  mrb_sym locals_ = mrb_intern_lit(mrb_, "@locals");
  mrb_sym type_ = mrb_intern_lit(mrb_, "@type");
  mrb_sym name_ = mrb_intern_lit(mrb_, "@name");
  mrb_sym line_ = mrb_intern_lit(mrb_, "@line");
  mrb_sym parent_ = mrb_intern_lit(mrb_, "@parent");
  mrb_sym scope_ = mrb_intern_lit(mrb_, "@scope");
  mrb_sym children_ = mrb_intern_lit(mrb_, "@children");
};
// NOLINTEND(misc-no-recursion)

/// Gives `[line, column, message]` if the source cannot be read, and otherwise what `use` makes of the parser.
mrb_value parse(mrb_state* mrb, const std::string& source, const std::function<mrb_value(mrb_parser_state&)>& use) {
  mrb_ccontext* context = mrb_ccontext_new(mrb);
  const Finally free_context([&] { mrb_ccontext_free(mrb, context); });
  context->capture_errors = true;
  mrb_ccontext_filename(mrb, context, "(review)");
  mrb_parser_state* parser = mrb_parse_nstring(mrb, source.data(), source.size(), context);
  if (parser == nullptr) fail(Fault::limit, "there is not enough memory to read that");
  const Finally free_parser([&] { mrb_parser_free(parser); });
  const mrb_value result = parser->nerr > 0 ? mrb_nil_value() : use(*parser);
  if (parser->nerr == 0) return result;
  const mrb_parser_message& error = parser->error_buffer[0];
  return list(mrb, static_cast<int>(error.lineno), error.column, std::string(error.message));
}

} // namespace

void bind_syntax(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("syntax_error", "", {arg("source")}, [](Call& call, const std::string& source) {
    return parse(call.mrb, source, [&](mrb_parser_state& parser) {
      mrb_generate_code(call.mrb, &parser); // some errors are found only now
      return mrb_nil_value();
    });
  });
  library.function(
      "syntax_tree", "", {arg("file"), arg("source"), arg("node_class"), arg("index")},
      [](Call& call, const std::string& file, const std::string& source, mrb_value node_class, mrb_value index) {
        if (!mrb_class_p(node_class) || !mrb_hash_p(index)) fail(Fault::type, "this needs a class and a hash");
        return parse(call.mrb, source, [&](const mrb_parser_state& parser) {
          return TreeMaker(call.mrb, mrb_class_ptr(node_class), index).file(parser.tree, to_ruby(call.mrb, file));
        });
      });
  library.function("loaded_files", "", {}, [](Host& host) {
    std::vector<std::string> names;
    for (const std::filesystem::path& file : host.required) names.push_back(host.files.display(file));
    return names;
  });
  // Unlike File.read, these never look in the data folder.
  library.function("read_source", "", {arg("name")},
                   [](Host& host, const std::string& name) { return read_text(host.files.find(name)); });
  library.function("find_file", "", {arg("name")},
                   [](Host& host, const std::string& name) { return host.files.display(host.files.find(name)); });
}

} // namespace wisp::vm
