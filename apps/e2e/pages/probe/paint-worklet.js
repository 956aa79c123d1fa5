registerPaint(
  'nothing',
  class {
    paint() {}
  },
);
