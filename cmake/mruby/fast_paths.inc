/*
** The usual case of the usual instructions. 16-fast-paths.patch includes this in mrb_vm_exec.
**
** A handler finishes its instruction, or else changes nothing and goes to mruby's own handler. It gains by
**   - keeping the frame and its registers in `top` and `R`, where mruby follows three pointers for each;
**   - copying a value's two fields apart: a processor stalls on one wide read of what two narrow writes have stored;
**   - not saving `pc`, as it cannot raise;
**   - looking for the watchdog's hook only at jumps and calls, which every loop has.
*/

#define COPY(to, from) do { mrb_value *to_ = &(to); const mrb_value *from_ = &(from); \
                            to_->value.i = from_->value.i; to_->tt = from_->tt; } while (0)
#define GO_ON(length) do { pc += (length); insn = *pc; goto *optable[insn]; } while (0)
#define GO_TO(place) do { pc = (place); \
                          if (__atomic_load_n(&mrb->code_fetch_hook, __ATOMIC_RELAXED)) { JUMP; } \
                          GO_ON(0); } while (0)
#define ENTER_CODE(of) do { proc = (of); irep = proc->body.irep; pool = irep->pool; syms = irep->syms; } while (0)
#define A R[pc[1]]
#define B R[pc[1] + 1]

FAST_MOVE:     COPY(A, R[pc[2]]); GO_ON(3);
FAST_LOADSELF: COPY(A, R[0]); GO_ON(2);
FAST_LOADNIL:  SET_NIL_VALUE(A); GO_ON(2);
FAST_LOADT:    SET_TRUE_VALUE(A); GO_ON(2);
FAST_LOADF:    SET_FALSE_VALUE(A); GO_ON(2);
FAST_LOADSYM:  SET_SYM_VALUE(A, syms[pc[2]]); GO_ON(3);
FAST_LOADI:    SET_FIXNUM_VALUE(A, pc[2]); GO_ON(3);
FAST_LOADI16:  SET_FIXNUM_VALUE(A, (int16_t)PEEK_S(pc + 2)); GO_ON(4);
FAST_LOADI_N:  SET_FIXNUM_VALUE(A, (mrb_int)insn - (mrb_int)OP_LOADI_0); GO_ON(2);
FAST_LOADL:
  if (pool[pc[2]].tt != IREP_TT_FLOAT) goto L_OP_LOADL;
  SET_FLOAT_VALUE(mrb, A, pool[pc[2]].u.f);
  GO_ON(3);

#define JUMP_IF(condition) if (condition) GO_TO(pc + 4 + (int16_t)PEEK_S(pc + 2)); GO_ON(4)
FAST_JMP:    GO_TO(pc + 3 + (int16_t)PEEK_S(pc + 1));
FAST_JMPIF:  JUMP_IF(mrb_test(A));
FAST_JMPNOT: JUMP_IF(!mrb_test(A));
FAST_JMPNIL: JUMP_IF(mrb_nil_p(A));

/* Sets x and y, if both operands are numbers. */
#define FLOATS_OR(slow) \
  mrb_float x, y; \
  if (mrb_float_p(A)) x = mrb_float(A); else if (mrb_integer_p(A)) x = (mrb_float)mrb_integer(A); else goto slow; \
  if (mrb_float_p(B)) y = mrb_float(B); else if (mrb_integer_p(B)) y = (mrb_float)mrb_integer(B); else goto slow
#define ARITHMETIC(name, op, slow) { \
  if (mrb_integer_p(A) && mrb_integer_p(B)) { \
    mrb_int whole; \
    if (mrb_int_##name##_overflow(mrb_integer(A), mrb_integer(B), &whole)) goto slow; \
    A.value.i = whole; \
    GO_ON(2); \
  } \
  FLOATS_OR(slow); \
  SET_FLOAT_VALUE(mrb, A, x op y); \
  GO_ON(2); }
#define WITH_CONSTANT(name, slow) { \
  mrb_int whole; \
  if (!mrb_integer_p(A) || mrb_int_##name##_overflow(mrb_integer(A), (mrb_int)pc[2], &whole)) goto slow; \
  A.value.i = whole; \
  GO_ON(3); }
#define ANSWER(truth) do { const int yes = (truth); A.tt = yes ? MRB_TT_TRUE : MRB_TT_FALSE; A.value.i = 1; \
                           GO_ON(2); } while (0)
#define COMPARISON(op, slow) { \
  if (mrb_integer_p(A) && mrb_integer_p(B)) ANSWER(mrb_integer(A) op mrb_integer(B)); \
  FLOATS_OR(slow); \
  ANSWER(x op y); }

FAST_ADD:  ARITHMETIC(add, +, L_OP_ADD)
FAST_SUB:  ARITHMETIC(sub, -, L_OP_SUB)
FAST_MUL:  ARITHMETIC(mul, *, L_OP_MUL)
FAST_ADDI: WITH_CONSTANT(add, L_OP_ADDI)
FAST_SUBI: WITH_CONSTANT(sub, L_OP_SUBI)
FAST_LT:   COMPARISON(<, L_OP_LT)
FAST_LE:   COMPARISON(<=, L_OP_LE)
FAST_GT:   COMPARISON(>, L_OP_GT)
FAST_GE:   COMPARISON(>=, L_OP_GE)
FAST_EQ:
  if (mrb_symbol_p(A) && mrb_symbol_p(B)) ANSWER(mrb_symbol(A) == mrb_symbol(B));
  COMPARISON(==, L_OP_EQ)

FAST_GETIDX: {
  if (!mrb_array_p(A) || !mrb_integer_p(B)) goto L_OP_GETIDX;
  const struct RArray *list = mrb_ary_ptr(A);
  if (mrb_integer(B) < 0 || mrb_integer(B) >= ARY_LEN(list)) goto L_OP_GETIDX;
  COPY(A, ARY_PTR(list)[mrb_integer(B)]);
  GO_ON(2);
}

FAST_GETUPVAR: {
  const struct RProc *owner = top->proc;
  for (int up = pc[3]; up > 0 && owner; up--) owner = owner->upper;
  const struct REnv *scope = owner ? MRB_PROC_ENV(owner) : NULL;
  if (!scope || pc[2] >= MRB_ENV_LEN(scope)) goto L_OP_GETUPVAR;
  COPY(A, scope->stack[pc[2]]);
  GO_ON(4);
}

FAST_GETIV: {
  const mrb_value *slot = variable_slot(R, syms[pc[2]]);
  if (!slot) goto L_OP_GETIV;
  COPY(A, *slot);
  GO_ON(3);
}

FAST_SETIV: {
  mrb_value *slot = variable_slot(R, syms[pc[2]]);
  if (!slot || mrb_frozen_p(mrb_basic_ptr(R[0]))) goto L_OP_SETIV;
  COPY(*slot, A);
  mrb_field_write_barrier_value(mrb, mrb_basic_ptr(R[0]), A);
  GO_ON(3);
}

FAST_GETCONST: {
  struct mrb_constant_entry *known = &mrb->constants[(uintptr_t)pc % MRB_CONSTANT_CACHE_SIZE];
  const struct RClass *scope = MRB_PROC_TARGET_CLASS(top->proc);
  const mrb_sym name = syms[pc[2]];
  if (known->pc == pc && known->epoch == mrb->constant_epoch && known->scope == scope && known->name == name) {
    COPY(A, known->value);
    GO_ON(3);
  }
  const uint64_t epoch = mrb->constant_epoch;
  top->pc = pc + 3;
  const mrb_value found = mrb_vm_const_get(mrb, name);
  const struct mrb_constant_entry learnt = { pc, scope, epoch, name, found };
  *known = learnt;
  regs[pc[1]] = found;
  pc += 3;
  NEXT;
}

/* Only required parameters, and just so many arguments. */
FAST_ENTER: {
  const uint32_t spec = PEEK_W(pc + 1);
  const mrb_int required = MRB_ASPEC_REQ(spec);
  if ((spec & ~0x7c0001) != 0 || top->n != required || top->nk != 0 || required >= CALL_MAXARGS) goto L_OP_ENTER;
  for (mrb_int local = required + 2; local < irep->nlocals; local++) SET_NIL_VALUE(R[local]);
  GO_ON(4);
}

/* To a caller in Ruby, with no `ensure` to run and no block that could outlive the frame. */
FAST_RETURN: {
  struct mrb_context *context = mrb->c;
  if (mrb->exc || irep->clen > 0 || top == context->cibase || top->cci != CINFO_NONE || top->blk ||
      !top->u.target_class || top->u.env->tt == MRB_TT_ENV) goto L_OP_RETURN;
  COPY(R[0], A);
  context->ci = --top;
  R = top->stack;
  ENTER_CODE(top->proc);
  mrb_gc_arena_restore(mrb, ai);
  pc = top->pc;
  GO_ON(0);
}

/* Without keywords, a splat or a block, to a method that is in the cache. */
FAST_SSEND:
  COPY(A, R[0]);
FAST_SEND: {
  struct mrb_context *context = mrb->c;
  const mrb_sym name = syms[pc[2]];
  const uint8_t count = pc[3];
  mrb_value *callee = &A;
  struct RClass *start = mrb_class(mrb, *callee);
  const struct mrb_cache_entry *known =
    &mrb->cache[kh_int_hash_func(mrb, (intptr_t)start ^ name) & (MRB_METHOD_CACHE_SIZE - 1)];
  insn = OP_SEND;
  if (known->c != start || known->mid != name || count >= CALL_MAXARGS || top + 1 == context->ciend) goto L_OP_SEND;

  const struct RProc *body = MRB_METHOD_PROC_P(known->m) ? MRB_METHOD_PROC(known->m) : NULL;
  mrb_func_t function = NULL;
  mrb_sym own_name = name;
  if (body && MRB_PROC_ALIAS_P(body)) {
    own_name = body->body.mid;
    body = body->upper;
  }
  if (!body) {
    if (count > 0 && MRB_METHOD_NOARG_P(known->m)) goto L_OP_SEND;
    function = MRB_METHOD_FUNC(known->m);
  }
  else if (count > 0 && MRB_PROC_NOARG_P(body)) {
    goto L_OP_SEND;
  }
  else if (MRB_PROC_CFUNC_P(body)) {
    function = MRB_PROC_CFUNC(body);
    if (function == mrb_attr_reader_body && count == 0) {
      const mrb_value *slot = variable_slot(callee, mrb_symbol(MRB_PROC_ENV(body)->stack[0]));
      if (slot) { COPY(*callee, *slot); GO_ON(4); }
    }
  }
  else if (callee + body->body.irep->nregs + 4 >= context->stend) {
    goto L_OP_SEND;
  }

  SET_NIL_VALUE(callee[count + 1]);
  top->pc = pc + 4;
  context->ci = ++top;
  top->n = count;
  top->nk = 0;
  top->cci = CINFO_NONE;
  top->mid = own_name;
  top->proc = body;
  top->blk = NULL;
  top->stack = R = callee;
  top->u.target_class = known->c0;
  if (!function) {
    ENTER_CODE(body);
    top->pc = irep->iseq;
    GO_TO(irep->iseq);
  }

  top->pc = NULL;
  const mrb_value result = function(mrb, *callee);
  if (mrb->gc.arena_capa > MRB_GC_ARENA_SIZE) mrb_gc_arena_shrink(mrb, ai);
  mrb_gc_arena_restore(mrb, ai);
  if (mrb->exc) goto L_RAISE;
  top = mrb->c->ci;
  /* The function has changed fibers, or left a frame for this loop to run. */
  if (!top->u.target_class) {
    if (top->cci == CINFO_RESUMED) {
      mrb->jmp = prev_jmp;
      return result;
    }
    ENTER_CODE(top[-1].proc);
  }
  COPY(top->stack[0], result);
  top = top->blk || (top->u.env && top->u.env->tt == MRB_TT_ENV) ? cipop(mrb) : --mrb->c->ci;
  R = top->stack;
  GO_TO(top->pc);
}

#undef A
#undef B
