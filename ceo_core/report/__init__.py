"""How runs are drawn: HTML fragments, one stylesheet and Plotly figures, with no Streamlit."""
