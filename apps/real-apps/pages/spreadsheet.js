import 'jspreadsheet-ce/dist/jspreadsheet.css';
import jspreadsheet from 'jspreadsheet-ce';

const data = [['Item', 'Count', 'Price', 'Total']];
window.worksheets = jspreadsheet(document.querySelector('#app'), {
  worksheets: [{ data, minDimensions: [5, 6] }],
});
