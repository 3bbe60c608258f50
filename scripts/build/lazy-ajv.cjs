// Stands in for ajv in the bundle, so that its modules run only when a schema has to be compiled.
exports.Ajv = function Ajv(options) {
  return new (require('../../node_modules/ajv/dist/ajv.js').Ajv)(options);
};
