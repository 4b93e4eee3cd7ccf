"""The dice lab, as the browser draws it. js/src/lab/shapes.ts has the shapes."""
