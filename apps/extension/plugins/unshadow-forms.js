import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parse } from 'acorn';
import { generate } from 'astring';
import { transform } from 'esbuild';
import { walk } from 'estree-walker';
import { formMembers } from './form-members.js';
import { IVYA_ENGINE, updateIvya } from './update-ivya.js';

const RUNTIME = fileURLToPath(new URL('../src/injected/dom/unshadowed.ts', import.meta.url));
const GUARD = '$unshadowed';

/**
 * A form's fields shadow its properties in every world: with `<input name=children>`, `form.children` is that input.
 * Any element or node may be a form, so this esbuild plugin guards every use of a name that forms have.
 * `node.children` becomes `unshadowed(node).children`.
 */
export function unshadowForms() {
  const members = formMembers();
  return {
    name: 'unshadow-forms',
    setup(build) {
      build.onLoad({ filter: /\.ts$|[\\/]ivya[\\/].*\.js$/ }, async ({ path }) => {
        if (path === RUNTIME) return undefined;
        const source = await readFile(path, 'utf8');
        // Only one plugin can load a file.
        const code = await guardAccesses(IVYA_ENGINE.test(path) ? updateIvya(source) : source, members, path);
        return { contents: `import { unshadowed as ${GUARD} } from ${JSON.stringify(RUNTIME)};\n${code}` };
      });
    },
  };
}

/** Compiles a TypeScript module, and passes each object from which one of `members` is read through the guard. */
export async function guardAccesses(source, members, sourcefile) {
  // A call in the middle of `a?.b.c` would end the chain, so chains are spelled out first.
  const options = { loader: 'ts', sourcefile, supported: { 'optional-chain': false } };
  const program = parse((await transform(source, options)).code, {
    ecmaVersion: 'latest',
    sourceType: 'module',
  });
  const isMember = (key, computed) =>
    computed || (key.type !== 'PrivateIdentifier' && members.has(key.name ?? key.value));
  const readsMember = (node) =>
    node.type === 'ObjectPattern' &&
    node.properties.some(({ key, computed }) => key && isMember(key, computed));
  let temporaries = 0;

  /** Puts a variable in the place of each pattern that reads a member. Returns the declarators that unpack them. */
  const lift = (binding) => {
    const lifted = [];
    const replaced = walk(binding, {
      leave(node) {
        if (!readsMember(node)) return;
        const variable = { type: 'Identifier', name: `$unpacked${++temporaries}` };
        // An outer pattern is left last, and has to be unpacked first.
        lifted.unshift({ type: 'VariableDeclarator', id: node, init: guarded(variable) });
        this.replace(variable);
      },
      enter(node, _, key) {
        // A default value or a computed key is an expression, which has been rewritten already.
        if (key === 'right' || key === 'key') this.skip();
        else if (node.type === 'AssignmentPattern' && lifted.length > 0 && node.right.type !== 'Literal')
          checkIndependent(node.right, lifted, sourcefile);
      },
    });
    return { replaced, lifted };
  };

  walk(program, {
    leave(node, parent, key) {
      if (node.type === 'MemberExpression') {
        const isOwn = node.object.type === 'ThisExpression' || node.object.type === 'Super';
        if (!isOwn && isMember(node.property, node.computed)) node.object = guarded(node.object);
      } else if (node.type === 'BinaryExpression' && node.operator === 'in') {
        if (node.left.type !== 'PrivateIdentifier') node.right = guarded(node.right);
      } else if (node.type === 'VariableDeclaration') {
        node.declarations = node.declarations.flatMap((declarator) => {
          const { replaced, lifted } = lift(declarator.id);
          const own = { ...declarator, id: replaced };
          if (key !== 'left') return [own, ...lifted];
          parent.prologue = lifted;
          return [own];
        });
      } else if (node.params) {
        node.prologue = lift({ type: 'ArrayPattern', elements: node.params }).lifted;
      } else if (isDestructuring(node) && lift(node.left).lifted.length > 0) {
        throw new Error(
          `${sourcefile}: a destructuring assignment cannot be guarded. Declare the variables instead.`,
        );
      }
      if (node.prologue?.length > 0) startWith(node, node.prologue);
    },
  });
  return generate(program);
}

function isDestructuring({ type, left }) {
  return type === 'AssignmentExpression' && left.type.endsWith('Pattern');
}

function guarded(object) {
  return { type: 'CallExpression', callee: { type: 'Identifier', name: GUARD }, arguments: [object] };
}

/** Begins the body of a function or loop with the declarators. */
function startWith(owner, declarations) {
  const body = owner.expression ? { type: 'ReturnStatement', argument: owner.body } : owner.body;
  owner.expression = false;
  owner.body = {
    type: 'BlockStatement',
    body: [{ type: 'VariableDeclaration', kind: 'let', declarations }, body],
  };
}

/** In `({ id }, name = id) => …`, the default value would be computed before `id` is unpacked. */
function checkIndependent(value, lifted, sourcefile) {
  const namesIn = (node) => generate(node).match(/[\w$]+/g) ?? [];
  const unpacked = new Set(lifted.flatMap(({ id }) => namesIn(id)));
  if (namesIn(value).some((name) => unpacked.has(name)))
    throw new Error(
      `${sourcefile}: the default value ${generate(value)} uses a destructured name. Move it into the body.`,
    );
}
